import ReflowInterpreter

/// What `#Predicate` makes. It stays the closure that was written.
package struct PredicateValue: NativeValue {
    package static let typeName: Symbol = "Predicate"

    let test: Function

    package var nativeDescription: String { "Predicate" }

    package func isSame(as other: any NativeValue) -> Bool {
        (other as? PredicateValue).map { Value.function(test).isSame(as: .function($0.test)) } ?? false
    }

    package func holds(for value: Value, in interpreter: Interpreter) throws -> Bool {
        try interpreter.relying(on: interpreter.invoke(test, with: value)).asBool == true
    }
}

extension Library {
    mutating func addPredicate() {
        function("#Predicate(_ body: (Input) -> Bool) -> Predicate") {
            try PredicateValue(test: $0.requiredClosure()).asValue
        }
        bridge(PredicateValue.self) { type in
            for result in [true, false] {
                type.constant("\(result): Predicate", PredicateValue(test: Function { _ in .bool(result) }))
            }
            type.method("evaluate(_ input: Any) -> Bool") { try $0.holds(for: $1.required(), in: $1.interpreter) }
        }
    }
}
