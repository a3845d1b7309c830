/// What a type, an extension or a file declares directly.
struct Members: Sendable {
    var variables: [VariableDeclaration] = []
    var functions: [FunctionDeclaration] = []
    var cases: [CaseDeclaration] = []
    /// For a protocol, what conforming types must have. These have no bodies.
    var requiredVariables: [VariableDeclaration] = []
    var requiredFunctions: [FunctionDeclaration] = []
    var associatedTypes: [(name: Symbol, fallback: TypeName?)] = []

    /// The `#if` blocks among them whose outcome is a guess.
    var doubts: [SourceWarning] = []
    /// Where it has a `deinit` that could change what is on show.
    var deinitializer: SourcePosition?
    /// Set in place of all the above when a block that loading skipped turns out not to parse.
    var omission: SourceWarning?
}
