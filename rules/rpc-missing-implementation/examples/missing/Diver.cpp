void ADiver::ServerDive_Implementation(float Depth)
{
	MulticastBubbles_Implementation();
}

void ADiver::ClientWarn(const int32 Code)
{
}

// void ADiver::ServerSurface_Implementation() {}

void ASwimmer::ServerSurface_Implementation()
{
}

#if !UE_BUILD_SHIPPING
void ADiver::ServerRefill_Implementation()
{
}
#endif
