import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareFeedback() {
        declareLifeCycle()
        declareGeometryReading()
        declarePreferences()
        declareAnimation()
    }

    private mutating func declareLifeCycle() {
        modifier("onAppear") { call in
            guard let action = call.closure("perform") else { return .none }
            return .once { element, scope in
                let hasAppeared: Cell = scope.accessory.state(.bool(false))
                let isLazy: Bool = scope.environment.scroll.lazyAxis != nil
                return scope.observe(element) { (sighting: Sighting) in
                    guard sighting.interpreter.read(hasAppeared).asBool != true, !isLazy || sighting.isOnScreen else {
                        return
                    }
                    sighting.interpreter.write(.bool(true), to: hasAppeared)
                    _ = try sighting.interpreter.call(action)
                }
            }
        }

        modifier("onChange") { call in
            let value: Value = try call.required("of")
            let firesAtFirst: Bool = try call.optional("initial") ?? false
            guard let action = call.closure("perform") ?? call.closure() else { throw Call.Mismatch() }
            return .once { element, scope in
                scope.observe(element, changesOf: { _ in value }, firesAtFirst: firesAtFirst, action: action)
            }
        }

        // The task never runs; the observer only marks that there is one.
        modifier("task") { _ in .once { element, scope in scope.observe(element) { _ in } } }

        modifier("onTapGesture") { call in
            let action: Function = try call.requiredClosure("perform")
            let arguments: [Value] = action.parameterCount == 1 ? [Point.zero.asValue] : []
            return .each { element, _ in element.onTap { _ = try $0.call(action, arguments) } }
        }
    }

}
