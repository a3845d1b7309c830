import ReflowInterpreter

/// The only phase that an image which never loads can be in.
enum AsyncImagePhase: NativeValue, CaseIterable {
    case empty

    static let typeName: Symbol = "AsyncImagePhase"
}
