/// A sequence or iterator whose elements come one at a time from a function, and may never end.
package struct GeneratedSequence: NativeValue {
    /// Gives the next element, or nil at the end. All that it remembers is in the state, so that copies are independent.
    package typealias Step = @Sendable (_ state: inout Value, Interpreter) throws -> Value?

    package static let typeName: Symbol = "AnyIterator"

    package var state: Value
    /// Whether `map` and its like wait until an element is wanted.
    package var isLazy: Bool = false
    package let step: Step

    package init(state: Value, step: @escaping Step) {
        self.state = state
        self.step = step
    }

    package var typeName: Symbol { isLazy ? "LazySequence" : Self.typeName }
    package var nativeDescription: String { typeName.text }

    package mutating func next(in interpreter: Interpreter) throws -> Value? {
        try interpreter.charge(2)
        return try interpreter.nested { try step(&state, interpreter) }
    }
}
