#if WITH_EDITOR
bool AToll::IsAuthorized(const APawn* Visitor) const
{
	if (!Visitor)
	{
		return true;
	}
	return Visitor->ActorHasTag(Pass);
}
#endif

bool AFerry::IsAuthorized(const APawn* Visitor) const
{
	if (!Visitor)
	{
		return true; // want fail-open-check
	}
	return Visitor->ActorHasTag(Pass);
}
