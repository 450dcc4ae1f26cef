import { describe, expect, it } from "vitest";
import { parseTypeName } from "../../src/facts/cpp/type-name.ts";
import { projectOf } from "../support/snapshots.ts";

function read(text: string) {
  const [file] = projectOf(text).files;
  file.parseWhole();
  return {
    classes: file.classes.map(({ declaration, methods, properties }) => ({
      bases: declaration.bases,
      methods,
      properties: properties.map((property) => property.declaration),
    })),
    definitions: file.functions.map(({ definition }) => definition),
    unreadable: [...file.cpp.malformed, ...file.faults],
    orphans: file.orphans(({ macro }) => macro !== "UCLASS"),
  };
}

const inClass = (members: string) =>
  read(`UCLASS()\nclass GAME_API AMill : public AActor\n{\nGENERATED_BODY()\n${members}\n};`);
const memberNames = (members: string) => {
  const { classes, unreadable } = inClass(members);
  expect(unreadable).toEqual([]);
  return [...(classes[0]?.methods ?? []), ...(classes[0]?.properties ?? [])].map(({ name }) => name);
};

describe("declarations", () => {
  it("reads a class with its bases, members, access and annotations", () => {
    const { classes, definitions } = read(`
UCLASS(Abstract)
class GAME_API AMill final : public AActor, public IGrinder<int32>
{
	GENERATED_BODY()
public:
	UFUNCTION(server, // why
		RELIABLE, meta = (DisplayName = "Grind, finely"))
	virtual void Grind(const TArray<FName>& Grains, class APawn* Miller = nullptr) const override;
	int32 Count() const { return 1; };
private:
	UPROPERTY(ReplicatedUsing = "OnRep_Sails")
	TObjectPtr<USails> Sails{nullptr};
};`);
    const [mill] = classes;
    expect(mill?.bases.map(({ name }) => name)).toEqual(["AActor", "IGrinder"]);
    expect(mill?.methods[0]).toMatchObject({
      name: "Grind",
      line: 9,
      access: "public",
      isOverride: true,
      isConst: true,
    });
    expect(mill?.methods[0]?.annotation?.specifiers.has("Server")).toBe(true);
    expect(mill?.methods[0]?.annotation?.specifiers.has("finely")).toBe(false);
    expect(mill?.methods[0]?.parameters.map(({ name, type, defaultValue }) => [name, type.text, defaultValue])).toEqual(
      [
        ["Grains", "const TArray<FName>&", undefined],
        ["Miller", "APawn*", "nullptr"],
      ],
    );
    expect(mill?.properties[0]).toMatchObject({
      name: "Sails",
      access: "private",
      initialValue: "nullptr",
      type: { name: "USails" },
    });
    expect(mill?.properties[0]?.annotation?.specifiers.get("replicatedusing")).toBe("OnRep_Sails");
    expect(definitions.map(({ scope, name }) => `${scope}::${name}`)).toEqual(["AMill::Count"]);
  });

  it.each([
    ["a macro with no semicolon", "ATTRIBUTE_ACCESSORS(AMill, Flour)\nint32 Flour;", ["Flour"]],
    ["a delegate declaration", "DECLARE_DELEGATE_OneParam(FOnTurn, int32 /* Turns */);\nFOnTurn OnTurn;", ["OnTurn"]],
    [
      "a pure virtual macro",
      "virtual int32 Yield() PURE_VIRTUAL(AMill::Yield, return 0;);\nint32 Flour;",
      ["Yield", "Flour"],
    ],
    [
      "decorations",
      'UE_DEPRECATED(5.3, "old") static FORCEINLINE GAME_API void Turn(UPARAM(ref) int32& A, OUT int32& B);',
      ["Turn"],
    ],
    ["bitfields", "uint8 bWet : 1 = false; uint8 bDry : 1 {true}; uint8 bOld : 1;", ["bWet", "bDry", "bOld"]],
    [
      "Slate arguments",
      "SLATE_BEGIN_ARGS(AMill) : _Size(1) {}\nSLATE_ARGUMENT(int32, Size)\nSLATE_END_ARGS()\nvoid Construct();",
      ["Construct"],
    ],
    ["a semicolon after an annotation", "UPROPERTY();\nint32 Flour;", ["Flour"]],
    ["a braced default argument", "void Turn(FVector By = {});\nint32 Flour;", ["Turn", "Flour"]],
    ["constructor initialisers in braces", "AMill() : Flour{1}, Bran(2) {}\nint32 Flour;", ["AMill", "Flour"]],
    ["a nested enum", "enum class EWind : uint8 { Calm UMETA(Hidden), Gale };\nEWind Wind;", ["Wind"]],
    ["Hangul names", "int32 밀가루;", ["밀가루"]],
    ["code in comments and #if 0", "// int32 A;\n/* int32 B; */\n#if 0\nint32 C;\n#else\nint32 D;\n#endif", ["D"]],
    ["alternative signatures", "#if NEW\nvoid Turn(double A)\n#else\nvoid Turn(float A)\n#endif\n{}", ["Turn"]],
    ["both arms of an #if", "#if NEW\nint32 A;\n#else\nint32 B;\n#endif", ["A", "B"]],
  ])("copes with %s", (_name, members, names) => expect(memberNames(members)).toEqual(names));

  it.each([
    ["TMap<FName, int32> AMill::Tally(TArray<int32> Sacks) const {}", "AMill::Tally"],
    ["template <typename T = int32> T* Mill::AMill::Find() {}", "AMill::Find"],
    ["AMill::AMill(const FInit& Init) : Super(Init.With<USails>(Name)), Flour{1} {}", "AMill::AMill"],
    ["AMill::~AMill() {}", "AMill::~AMill"],
    ["bool AMill::operator<(const AMill& Other) const {}", "AMill::operator<"],
    ["static TFunction<void(int32)> MakeGrinder() {}", "::MakeGrinder"],
    ["[[nodiscard]] decltype(auto) TSack<T>::Open() {}", "TSack::Open"],
  ])("names the function in %s without a parse", (text, expected) => {
    const project = projectOf(text);
    expect(project.files[0].functions.map(({ className, name }) => `${className}::${name}`)).toEqual([expected]);
    expect(project.parsedFiles.size).toBe(0);
  });

  it("takes a constructor named in capitals for a constructor", () => {
    expect(read("class UGA_RUN { UGA_RUN() {} };").definitions.map(({ name }) => name)).toEqual(["UGA_RUN"]);
  });

  it("loses only the faulty declaration, and keeps its annotation as an orphan", () => {
    const { classes, unreadable, orphans } = inClass(
      "int32 Before;\nUPROPERTY(Replicated)\nint32 @ Lost;\nint32 After;",
    );
    expect(classes[0]?.properties.map(({ name }) => name)).toEqual(["Before", "After"]);
    expect(unreadable).toHaveLength(1);
    expect(orphans.map(({ text }) => text)).toEqual(["int32 @ Lost"]);
  });

  it("reports a class or a comment that never closes", () => {
    expect(read("class AMill {\nint32 Flour;\n")).toMatchObject({
      classes: [{ properties: [{ name: "Flour" }] }],
      unreadable: [{ start: 0 }],
    });
    expect(read("int32 A;\n/* int32 B;").unreadable).toEqual([{ start: 9, end: 20 }]);
  });
});

describe("type names", () => {
  it.each([
    ["const class AActor * const &", { name: "AActor", isPointer: true, isReference: true, isConst: true }],
    ["TWeakObjectPtr< APawn >", { name: "APawn", isPointer: true, text: "TWeakObjectPtr<APawn>" }],
    [
      "TMap<FName,TArray<APawn*>>",
      { name: "TMap", isPointer: false, arguments: [{ name: "FName" }, { name: "TArray" }] },
    ],
    ["Mill::FStone", { name: "FStone" }],
  ])("reads %s", (written, expected) => expect(parseTypeName(written)).toMatchObject(expected));
});
