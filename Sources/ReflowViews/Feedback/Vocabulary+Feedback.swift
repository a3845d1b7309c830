import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareFeedback() {
        declareLifeCycle()
        declareTime()
        declareGeometryReading()
        declarePreferences()
        declareAnimation()
    }

    private mutating func declareLifeCycle() {
        modifier("onAppear(perform action: (() -> Void)? = nil); onDisappear(perform action: (() -> Void)? = nil)") {
            call in
            let moment: Observer.Occasion.Moment = call.name == "onAppear" ? .arrival : .departure
            guard let action = try call.closure("perform") ?? call.optional("perform") else { return .none }
            return .once { element, scope in scope.observe(element, at: moment, action: action) }
        }

        modifier(
            """
            onChange(of value: V, initial: Bool = false, _ action: (V, V) -> Void)
            onChange(of value: V, perform action: (V) -> Void)
            """
        ) { call in
            let value: Value = try call.required("of")
            let firesAtFirst: Bool = try call.optional("initial") ?? false
            guard let action = call.closure("perform") ?? call.closure() else { throw Call.Mismatch() }
            return .once { element, scope in
                scope.observe(element, changesOf: { _ in value }, firesAtFirst: firesAtFirst, action: action)
            }
        }

        modifier(
            """
            onTapGesture(count: Int = 1, coordinateSpace _: some CoordinateSpaceProtocol = .local,
                perform action: () -> Void)
            """
        ) { call in
            let action: Function = try call.requiredClosure("perform")
            let arguments: [Value] = action.parameterCount == 1 ? [Point.zero.asValue] : []
            let count: Int = try call.optional("count") ?? 1
            return .each { element, scope in
                element.onTap(count: count, at: scope.site.position) { try $0.perform(action, arguments) }
            }
        }
    }

}
