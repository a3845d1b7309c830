/// The ways to a local variable that has a setter or observers. Each but `storage` evaluates to a closure.
struct LocalAccessors: Sendable {
    var type: TypeName?
    var storage: Expression?
    var get: Expression?
    var set: Expression?
    var willSet: Expression?
    var didSet: Expression?
}
