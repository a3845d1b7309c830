import ReflowInterpreter

extension Library {
    /// Observation outside views, which gives the first value and warns where it would wait for a change.
    mutating func addObservation() {
        define("Observable", isProtocol: true)
        define("Observations", conformances: ["AsyncSequence"]) { type in
            AsyncSource.defineIteration(&type)
            type.initializer("init(_ emit: () throws -> Element)") { call in
                let (emit, place) = (try call.requiredClosure(), call.position)
                return Value(
                    AsyncSource(named: "Observations", in: call.interpreter) { interpreter in
                        let hasEmitted = Stored(false, in: interpreter)
                        return { interpreter in
                            guard interpreter[hasEmitted] else {
                                interpreter.change(hasEmitted) { $0 = true }
                                return .wrapped(try interpreter.invoke(emit))
                            }
                            interpreter.warn("Observations ends after its first value here", at: place)
                            return .null
                        }
                    })
            }
        }
        function("withObservationTracking(_ apply: () -> T, onChange _: () -> Void) -> T") { call in
            call.interpreter.warn("withObservationTracking never calls its onChange here")
            return try call.interpreter.invoke(call.requiredClosure())
        }
    }
}
