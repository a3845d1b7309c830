/// What a type, an extension or a file declares directly.
struct Members: Sendable {
    var variables: [VariableDeclaration] = []
    var functions: [FunctionDeclaration] = []
    var cases: [CaseDeclaration] = []
    /// Set in place of all the above when a block that loading skipped turns out not to parse.
    var omission: Warning?
}
