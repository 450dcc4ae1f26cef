// How the CPU time of a scan grows when one thing in a class is ten times as many.
import { DEFAULT_CONFIG } from "../src/review/config/config.ts";
import { scanSnapshot } from "../src/review/engine.ts";
import { digest } from "../src/support/digest.ts";
import { percentile } from "./support/figures.ts";

const RUNS = 3;

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

function character(members: string, definitions: string, properties = 1): Record<string, string> {
  return {
    "Hero.h": `UCLASS() class AHero : public ACharacter {
      GENERATED_BODY()
    public:
      ${lines(properties, (index) => `UPROPERTY(Replicated) int32 Stock${index};`)}
      ${members}
    };`,
    "Hero.cpp": `void AHero::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
      Super::GetLifetimeReplicatedProps(OutLifetimeProps);
      ${lines(properties, (index) => `DOREPLIFETIME(AHero, Stock${index});`)}
    }
    ${definitions}`,
  };
}

const SHAPES: readonly (readonly [name: string, size: number, files: (count: number) => Record<string, string>])[] = [
  [
    "RPCs in one class",
    400,
    (count) =>
      character(
        lines(
          count,
          (index) => `UFUNCTION(Server, Reliable) void ServerBuy${index}(int32 Amount); void Buy${index}();`,
        ),
        `void AHero::SetupPlayerInputComponent(UInputComponent* Input) {
          ${lines(count, (index) => `Input->BindAction("Buy", IE_Pressed, this, &AHero::Buy${index});`)}
        }\n${lines(
          count,
          (index) => `void AHero::Buy${index}() { ServerBuy${index}(1); }
            void AHero::ServerBuy${index}_Implementation(int32 Amount) { Stock${index} += Amount; }`,
        )}`,
        count,
      ),
  ],
  [
    "guarded writes in one function",
    1000,
    (count) =>
      character(
        "",
        `void AHero::Tick(float Seconds) {\n${lines(count, (index) => `if (HasAuthority() && Seconds > ${index}) { Stock0 = ${index}; }`)}\n}`,
      ),
  ],
  [
    "writes behind early returns in one function",
    1000,
    (count) =>
      character(
        "",
        `void AHero::Tick(float Seconds) {\nif (!HasAuthority()) return;\n${lines(count, (index) => `if (Seconds < ${index}) return; Stock0 = ${index};`)}\n}`,
      ),
  ],
  [
    "calls in one chain",
    1000,
    (count) =>
      character(
        `${lines(count + 1, (index) => `void Step${index}(int32 Amount);`)} UFUNCTION(Server, Reliable) void ServerGo(int32 Amount);`,
        `void AHero::Tick(float Seconds) { Step0(1); }
        void AHero::ServerGo_Implementation(int32 Amount) { Step0(Amount); }
        ${lines(count, (index) => `void AHero::Step${index}(int32 Amount) { Stock0 += 1; Step${index + 1}(Amount); }`)}`,
      ),
  ],
  [
    "methods in one file",
    5000,
    (count) =>
      character(
        lines(count, (index) => `void Set${index}(int32 Value); int32 Plain${index};`),
        lines(
          count,
          (index) =>
            `void AHero::Set${index}(int32 Value) { if (HasAuthority()) { Stock0 = Value; } Plain${index} = Value; }`,
        ),
      ),
  ],
];

async function cpuSeconds(texts: Record<string, string>): Promise<number> {
  const files = Object.entries(texts).map(([path, text]) => ({ path, text, id: digest(text) }));
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const before = process.cpuUsage();
    const { problems } = await scanSnapshot({ files, settings: [], unread: [] }, DEFAULT_CONFIG);
    if (problems.length > 0) throw new Error(problems[0]?.message);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1e6);
  }
  return percentile(times, 50);
}

for (const [name, size, filesOf] of SHAPES.filter(([shape]) => shape.includes(process.argv[2] ?? ""))) {
  // Once unmeasured, so that neither size pays for loading and compiling the program.
  await cpuSeconds(filesOf(size / 10));
  const [small, large] = [await cpuSeconds(filesOf(size / 10)), await cpuSeconds(filesOf(size))];
  console.log(`${size} ${name}: ${large.toFixed(2)} s, ${(large / small).toFixed(1)} times that of ${size / 10}`);
}
