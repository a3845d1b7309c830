struct ExtensionDeclaration: Sendable {
    let path: [Symbol]
    let inner: LexicalScope
    let inherited: [TypeName]

    let lazyMembers: LazyMembers

    var members: Members { lazyMembers.members }
}
