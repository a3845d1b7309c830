final class CaseDeclaration: Sendable {
    let name: Symbol
    let index: Int
    let parameters: [FunctionParameter]
    let rawValue: LazyCode?

    init(name: Symbol, index: Int, parameters: [FunctionParameter], rawValue: LazyCode?) {
        self.name = name
        self.index = index
        self.parameters = parameters
        self.rawValue = rawValue
    }
}
