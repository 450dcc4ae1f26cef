public class HarbourClientTarget : TargetRules
{
	public HarbourClientTarget(TargetInfo Target) : base(Target)
	{
		Type = TargetType.Client;
	}
}
