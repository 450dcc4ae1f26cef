// No ability takes hits from a client, so the hit in the context is the server's own.
void UBlastExecution::Execute_Implementation(const FGameplayEffectCustomExecutionParameters& Params, FGameplayEffectCustomExecutionOutput& Output) const
{
	const FHitResult* Hit = Params.GetOwningSpec().GetContext().GetHitResult();
	Output.AddOutputModifier(FGameplayModifierEvaluatedData(UVitals::GetDamageAttribute(), EGameplayModOp::Additive, 90.f - Hit->Distance));
}
