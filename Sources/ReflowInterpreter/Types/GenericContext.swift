/// What a generic parameter stands for.
struct GenericBinding: Sendable {
    let name: Symbol
    let type: RuntimeType
    /// Whether only a literal's default told it. Values then stay loose, in case they meet a better type.
    var isDefault: Bool = false

    init(_ name: Symbol, _ type: RuntimeType) {
        self.name = name
        self.type = type
    }
}

/// What `Self` and the generic parameters stand for in one call. A closure keeps that of the call that made it.
struct GenericContext: Sendable {
    var selfType: RuntimeType?
    /// The function's own; those of its type are part of `selfType`.
    var bindings: [GenericBinding] = []
    /// The outermost code, whose types are inferred together with those of its closures.
    var body: Code?
}
