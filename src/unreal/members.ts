/** The types of inherited engine members and of what engine getters return, where calls on them matter. */
export const ENGINE_MEMBER_TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    GetOwner: "AActor*",
    Owner: "AActor*",
    GetOwningActor: "AActor*",
    GetActor: "AActor*",
    GetAvatarActor: "AActor*",
    GetOwnerActor: "AActor*",
    GetAvatarActorFromActorInfo: "AActor*",
    GetOwningActorFromActorInfo: "AActor*",
    GetPawn: "APawn*",
    GetInstigator: "APawn*",
    TryGetPawnOwner: "APawn*",
    GetOwningPlayerPawn: "APawn*",
    GetPlayerPawn: "APawn*",
    GetCharacter: "ACharacter*",
    GetPlayerCharacter: "ACharacter*",
    Controller: "AController*",
    GetController: "AController*",
    GetInstigatorController: "AController*",
    GetPlayerController: "APlayerController*",
    GetFirstPlayerController: "APlayerController*",
    GetOwningPlayer: "APlayerController*",
    PlayerState: "APlayerState*",
    GetPlayerState: "APlayerState*",
    GameState: "AGameStateBase*",
    GetGameState: "AGameStateBase*",
    GetGameMode: "AGameModeBase*",
    GetAuthGameMode: "AGameModeBase*",
    GetHUD: "AHUD*",
    GetWorld: "UWorld*",
    GetGameInstance: "UGameInstance*",
    GetWorldTimerManager: "FTimerManager&",
    GetTimerManager: "FTimerManager&",
    RootComponent: "USceneComponent*",
    GetRootComponent: "USceneComponent*",
    GetMesh: "USkeletalMeshComponent*",
    GetCapsuleComponent: "UCapsuleComponent*",
    GetCharacterMovement: "UCharacterMovementComponent*",
    GetMovementComponent: "UPawnMovementComponent*",
    GetAnimInstance: "UAnimInstance*",
    InputComponent: "UInputComponent*",
    GetAbilitySystemComponent: "UAbilitySystemComponent*",
    GetOwningAbilitySystemComponent: "UAbilitySystemComponent*",
    GetAbilitySystemComponentFromActorInfo: "UAbilitySystemComponent*",
    GetActorLocation: "FVector",
    GetActorRotation: "FRotator",
  }),
);

export const CONTAINER =
  /^T(?:Array|ArrayView|ConstArrayView|Set|Map|MultiMap|SortedMap|Queue|Optional|StaticArray|SparseArray)$/;
export const ACTOR_ITERATOR = /^T(?:Actor|Object)(?:Iterator|Range)$/;

/** Container methods that hand out an element itself, so that a write through the result changes the container. */
export const ELEMENT_ACCESSOR =
  /^(?:Last|Top|Find|FindChecked|FindOrAdd|FindByPredicate|FindByKey|GetValue|GetData|Create(?:Const)?Iterator|\w+_GetRef)$/;
/** Methods that return the pointer or value that they are called on. */
export const UNWRAPPER = /^(?:Get|Pin|LoadSynchronous|ToSharedRef|GetObject)$/;

/** Methods of engine containers and value types that change them. */
export const MUTATING_METHOD =
  /^(?:Add\w*|Append\w*|Emplace\w*|Insert\w*|Push|Pop|Enqueue|Dequeue|Remove\w*|Empty|Reset|Init|Sort|StableSort|Swap|FindOrAdd|FindAndRemoveChecked|Normalize|Set\w*)$/;
