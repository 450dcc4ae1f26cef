public class HarbourServerTarget : TargetRules
{
	public HarbourServerTarget(TargetInfo Target) : base(Target)
	{
		Type = TargetType.Server;
	}
}
