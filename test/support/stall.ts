/** A base class such as a store plugin brings, and a game's subclass of it. */
export const STALL = {
  "Public/Stall.h": `#include "Counter.h"
UCLASS()
class MARKET_API AStall : public ACounter
{
  GENERATED_BODY()
public:
  UFUNCTION(Server, Reliable) virtual void ServerHaggle(int32 Offer);
  UFUNCTION(Server, Reliable) void ServerTip(int32 Amount);
};
`,
  "Public/Counter.h": `UCLASS()
class MARKET_API ACounter : public APawn
{
  GENERATED_BODY()
public:
  UPROPERTY(Replicated) int32 Gold;
};
`,
  "Private/Stall.cpp": `void AStall::ServerHaggle_Implementation(int32 Offer) {}
void AStall::ServerTip_Implementation(int32 Amount) { Gold += Amount; }
`,
  "Public/Unused.h": "UCLASS()\nclass AUnused : public AActor { GENERATED_BODY() };\n",
};

export function fishStall(body: string, include = '#include "Stall.h"') {
  return {
    "Source/FishStall.h": `${include}
UCLASS()
class AFishStall : public AStall
{
  GENERATED_BODY()
  virtual void ServerHaggle_Implementation(int32 Offer) override;
};
`,
    "Source/FishStall.cpp": `#include "FishStall.h"\nvoid AFishStall::ServerHaggle_Implementation(int32 Offer)\n{\n  ${body}\n}\n`,
  };
}

export const HARMLESS = fishStall("");
export const CHEATABLE = fishStall("Gold += Offer;");

export function below<Content>(folder: string, files: Record<string, Content>) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}
