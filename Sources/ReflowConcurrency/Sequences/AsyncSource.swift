import ReflowInterpreter

/// Any `AsyncSequence`.
struct AsyncSource: LiveValue {
    static let typeName: Symbol = "AnyAsyncSequence"

    /// Gives a wrapped element, or `nil` at the end. It may wait.
    typealias Next = Interpreter.Operation

    struct Iterator: NativeValue {
        static let typeName: Symbol = "AnyAsyncIterator"

        let next: Next

        var nativeDescription: String { "AsyncIterator" }
    }

    let typeName: Symbol
    let serial: UInt64
    let makeIterator: @Sendable (Interpreter) throws -> Next

    /// A task group, or a sequence that source declares.
    static func adapt(_ value: Value, in interpreter: Interpreter) -> AsyncSource? {
        guard interpreter.conforms(value, to: "AsyncSequence") else { return nil }
        return AsyncSource(in: interpreter) { interpreter in
            let iterator: Cell = interpreter.makeCell(
                try interpreter.callMethod("makeAsyncIterator", on: value) ?? value)
            return { try $0.callAwaiting("next", onValueIn: iterator) }
        }
    }

    @Sendable static func defineIteration(_ type: inout NativeMembers) {
        type.method("makeAsyncIterator()") {
            Value(Iterator(next: try $0.this(AsyncSource.self).makeIterator($0.interpreter)))
        }
    }

    /// Hands each element to `step`, until that gives a wrapped value, which is the result. `step` may wait too.
    static func search(
        _ next: @escaping Next, in interpreter: Interpreter, atEnd: @escaping Next = { _ in .null },
        _ step: @escaping @Sendable (Value, Interpreter) throws -> Value
    ) throws -> Value {
        try interpreter.repeating { interpreter in
            try interpreter.awaiting {
                try next(interpreter)
            } then: { result, interpreter in
                let element: Value = try result.get()
                return try element.isEnd ? .wrapped(atEnd(interpreter)) : step(element.unwrappedOnce, interpreter)
            }
        }
    }
}

extension AsyncSource {
    init(
        named name: Symbol = AsyncSource.typeName, in interpreter: Interpreter,
        _ makeIterator: @escaping @Sendable (Interpreter) throws -> Next
    ) {
        self.init(typeName: name, serial: interpreter.makeCell(.void).serial, makeIterator: makeIterator)
    }
}
