void ASnare::NotifyActorBeginOverlap(AActor* Other)
{
	AActor* Prey = nullptr;
	if (Prey)
	{
		UGameplayStatics::ApplyDamage(Prey, 1.f, nullptr, this, nullptr);
	}
	float Bite = 0.f;
	if (Bite <= 0.f) { return; }
	UGameplayStatics::ApplyDamage(Other, Bite, nullptr, this, nullptr);
}

void APitfall::NotifyActorBeginOverlap(AActor* Other)
{
	float Depth = 0.f;
	Measure(Depth);
	if (Depth > 0.f)
	{
		UGameplayStatics::ApplyDamage(Other, Depth, nullptr, this, nullptr); // want outcome-without-authority warning
	}
}

void ATripwire::NotifyActorBeginOverlap(AActor* Other)
{
	AActor* Prey = nullptr;
	if (FindPrey(Prey) && Prey)
	{
		UGameplayStatics::ApplyDamage(Prey, 1.f, nullptr, this, nullptr); // want outcome-without-authority warning
	}
}
