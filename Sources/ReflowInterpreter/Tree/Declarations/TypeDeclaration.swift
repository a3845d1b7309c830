/// A type as one file declares it.
final class TypeDeclaration: Sendable {
    let name: Symbol
    let kind: DeclaredType.Kind
    /// The scope of its members.
    let inner: LexicalScope
    let inherited: [TypeName]
    let attributes: [Symbol]
    let lazyMembers: LazyMembers
    let access: Access
    let isSynthesized: Bool
    let position: SourcePosition
    let lines: ClosedRange<Int>

    init(
        name: Symbol, kind: DeclaredType.Kind, inner: LexicalScope, inherited: [TypeName], attributes: [Symbol],
        members: LazyMembers, access: Access, isSynthesized: Bool, position: SourcePosition, lines: ClosedRange<Int>
    ) {
        self.name = name
        self.kind = kind
        self.inner = inner
        self.inherited = inherited
        self.attributes = attributes
        lazyMembers = members
        self.access = access
        self.isSynthesized = isSynthesized
        self.position = position
        self.lines = lines
    }

    var members: Members { lazyMembers.members }

    /// Whether it loses the initializer that Swift would make.
    var hasDesignatedInitializer: Bool {
        members.functions.contains { $0.name == .initializer && !$0.body.signature.isConvenience }
    }

    /// The type of an enum's raw values.
    var rawType: TypeName? {
        guard kind == .enumeration, let first = inherited.first else { return nil }
        return first.primitive != nil
            || ["Character", "Float", "LocalizedStringKey", "LocalizedStringResource"].contains(first.text)
            || IntegerKind(rawValue: first.text) != nil || IntegerKind.namesInC.contains { $0.key == first.name }
            ? first : nil
    }
}
