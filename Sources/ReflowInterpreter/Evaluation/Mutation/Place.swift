/// Something that can be assigned to: a variable, and a path into it whose indices are already evaluated.
struct Place {
    enum Root {
        case slot(Int, TypeName?)
        case accessors(LocalAccessors)
        /// A property of `super`.
        case inherited(MemberGroup.Property, of: Value)
        case global(VariableDeclaration)
        /// A value that is not stored back. The path may still lead into a class, a static or a binding.
        case temporary(Value)
    }

    let root: Root
    var steps: [MemberChain.Step] = []
}
