/// A case of an enum declared in source.
package final class EnumCase: Sendable {
    package let type: DeclaredType
    package let payload: [Value]
    let declaration: CaseDeclaration

    init(type: DeclaredType, declaration: CaseDeclaration, payload: [Value]) {
        self.type = type
        self.declaration = declaration
        self.payload = payload
    }

    package var name: Symbol { declaration.name }
}
