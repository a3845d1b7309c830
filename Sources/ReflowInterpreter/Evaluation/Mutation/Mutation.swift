/// What is done at the end of a place's path.
enum Mutation {
    /// A call of a mutating method. It is a class so that the result can come back up the path.
    final class MethodCall {
        let name: Symbol
        let usesHooks: Bool
        var arguments: [Argument] = []
        var result: Value?

        init(_ name: Symbol, usesHooks: Bool) {
            self.name = name
            self.usesHooks = usesHooks
        }
    }

    case assign(Value)
    case compound(Operator, Value)
    case call(MethodCall)

    var isAssignment: Bool { if case .assign = self { true } else { false } }
}
