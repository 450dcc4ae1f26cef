/** A class whose replicated property, at line 8, is registered by `registration`. */
export function lamp(name: string, registration: string) {
  return `// 등불
UCLASS()
class ${name} : public APawn
{
	GENERATED_BODY()

	UPROPERTY(Replicated)
	float Fuel;
};

void ${name}::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	${registration}
}
`;
}

export const REGISTERED = lamp("ALamp", "DOREPLIFETIME(ALamp, Fuel);");
export const UNREGISTERED = lamp("ALamp", "");
