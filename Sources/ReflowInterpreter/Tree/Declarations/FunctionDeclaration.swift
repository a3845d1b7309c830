/// A function, method, initializer, operator or subscript.
final class FunctionDeclaration: Sendable {
    let name: Symbol
    let body: LazyCode
    /// A subscript's.
    let setter: LazyCode?
    let isStatic: Bool
    let access: Access

    init(name: Symbol, body: LazyCode, setter: LazyCode? = nil, isStatic: Bool, access: Access) {
        self.name = name
        self.body = body
        self.setter = setter
        self.isStatic = isStatic
        self.access = access
    }

    var parameters: [FunctionParameter] { body.signature.parameters }
}
