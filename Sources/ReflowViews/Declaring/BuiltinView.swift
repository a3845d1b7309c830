import ReflowInterpreter

/// A built-in view with members of its own, such as a colour, an image or a shape.
protocol BuiltinView: NativeValue {
    func elements(in scope: Scope) throws -> [Element]
}
