/// A library object's changing state. It lives in a cell, so each copy of the heap has its own.
package struct Stored<State: Sendable>: Sendable {
    fileprivate struct Contents: NativeValue {
        static var typeName: Symbol { "Stored" }

        let state: State

        var nativeDescription: String { "Stored" }
    }

    fileprivate let cell: Cell
    private let initial: State

    package init(_ state: State, in interpreter: Interpreter) {
        cell = interpreter.makeCell(Value(Contents(state: state)))
        initial = state
    }

    package var serial: UInt64 { cell.serial }

    fileprivate func state(in value: Value) -> State { value.native(Contents.self)?.state ?? initial }
}

extension Interpreter {
    /// A body that reads it does not come to depend on it.
    package subscript<State>(stored: Stored<State>) -> State { stored.state(in: peek(stored.cell)) }

    @discardableResult
    package func change<State, Output>(_ stored: Stored<State>, _ edit: (inout State) -> Output) -> Output {
        steps &+= 4
        return modify(stored.cell) { value in
            var state: State = stored.state(in: value)
            // With the box gone, a collection in the state is not copied.
            value = .void
            defer { value = Value(Stored<State>.Contents(state: state)) }
            return edit(&state)
        }
    }

    /// Reads a cell without making the running body depend on it.
    package func peek(_ cell: Cell) -> Value { cell.epoch === epoch ? cell.value : heap[cell] }
}
