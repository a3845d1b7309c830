struct AliasDeclaration: Sendable {
    let name: Symbol
    let target: TypeName
    let scope: LexicalScope
    let position: SourcePosition
    let access: Access
    /// Its own generic parameters.
    let generics: [Symbol]
}
