public class MarshalTarget : TargetRules
{
	public MarshalTarget(TargetInfo Target) : base(Target)
	{
		Type = TargetType.Game;
		GlobalDefinitions.Add("UE_WITH_CHEAT_MANAGER=1");
	}
}
