void USatchelComponent::Hold(TSubclassOf<UCharm> Kind)
{
	AddReplicatedSubObject(Kind); // want missing-removal notice
}
