import ReflowInterpreter

extension Animation: NativeValue {
    package static let typeName: Symbol = "Animation"

    package static let standard: Animation = Animation("default", .spring(response: 0.5, dampingFraction: 1))
}

extension Transaction: NativeValue {
    package static let typeName: Symbol = "Transaction"
}

extension Vocabulary {
    mutating func declareAnimation() {
        library.define(Animation.typeName) { type in
            Self.defineSprings(&type)
            Self.defineCurves(&type)
            Self.defineAdjustments(&type)
        }
        library.define("Spring") { type in
            type.initializer(
                """
                init(duration: TimeInterval = 0.5, bounce: Double = 0); init(response: Double, dampingRatio: Double)
                init(mass: Double = 1, stiffness: Double, damping: Double, allowOverDamping _: Bool = false)
                """
            ) { Animation("spring", try Self.spring(&$0, duration: 0.5, bounce: 0)).asValue }
        }
        library.define(Transaction.typeName) { type in
            type.initializer("init(); init(animation: Animation?)") { call in
                var transaction = Transaction()
                transaction.animation = try call.optional("animation")
                return transaction.asValue
            }
            type.field("animation", \Transaction.animation)
            type.field("disablesAnimations", \Transaction.disablesAnimations)
        }

        library.function(
            """
            withAnimation(_ animation: Animation? = .default, _ body: () -> Result)
            withAnimation(_ animation: Animation? = .default,
                completionCriteria _: AnimationCompletionCriteria = .logicallyComplete, _ body: () -> Result,
                completion: () -> Void)
            """
        ) { call in
            let isDefault: Bool = call.peek() == nil
            try call.interpreter.runtime.transaction.animation = isDefault ? .standard : try call.optional()
            let result: Value = try call.interpreter.call(call.requiredClosure())
            if let completion = call.closure("completion") { try call.interpreter.perform(completion) }
            return result
        }
        library.function(
            """
            withTransaction(_ transaction: Transaction, _ body: () -> Result)
            withTransaction(_ _: WritableKeyPath<Transaction, V>, _ _: V, _ body: () -> Result)
            """
        ) { call in
            if let transaction: Transaction = try call.optional() {
                try call.interpreter.runtime.transaction = transaction
            }
            return try call.interpreter.call(call.requiredClosure())
        }
        modifier("animation(_ animation: Animation?, value: V); animation(_ animation: Animation?)") { call in
            let animation: Animation? = try call.optional()
            let trigger: UInt64? = try call.value("value").map { try call.interpreter.hash(of: $0) }
            let rule = AnimationRule(animation: animation, trigger: trigger)
            return .each { $0.marked(.modifier(ModifierMark($1.site, animation: rule))) }
        }

        modifier("animation(_ _: Animation?, body: (PlaceholderContentView<Self>) -> V)") { call in
            let decorate = try call.requiredClosure("body")
            return .whole { content, scope in try scope.accessory.build(decorate, [content]) }
        }
    }

    private static func defineSprings(_ type: inout NativeMembers) {
        type.constant("default", Animation.standard)
        let presets: KeyValuePairs<String, Double> = [
            "smooth": 0, "snappy": 0.15, "bouncy": 0.3, "spring": 0, "interactiveSpring": 0.15,
            "interpolatingSpring": 0,
        ]
        for (name, baseBounce) in presets {
            let duration: Double = name == "interactiveSpring" ? 0.15 : 0.5
            type.constant(Symbol(name), Animation(name, .spring(response: duration, dampingFraction: 1 - baseBounce)))
            type.staticMethod(springForms(named: name)) {
                Animation(name, try spring(&$0, duration: duration, bounce: baseBounce)).asValue
            }
        }
    }

    private static func springForms(named name: String) -> String {
        switch name {
        case "spring", "interactiveSpring":
            """
            \(name)(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration _: TimeInterval = 0)
            \(name)(duration: TimeInterval = 0.5, \(name == "spring" ? "bounce" : "extraBounce"): Double = 0, blendDuration _: Double = 0)
            \(name)(_ spring: Spring, blendDuration _: TimeInterval = 0)
            """
        case "interpolatingSpring":
            """
            \(name)(mass: Double = 1, stiffness: Double, damping: Double, initialVelocity _: Double = 0)
            \(name)(duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity _: Double = 0)
            \(name)(_ spring: Spring, initialVelocity _: Double = 0)
            """
        default: "\(name)(duration: TimeInterval = 0.5, extraBounce: Double = 0)"
        }
    }

    private static func spring(_ call: inout Call, duration: Double, bounce baseBounce: Double) throws
        -> Animation.Curve
    {
        if let given: Animation = try call.optional() { return given.curve }
        if let stiffness = try call.length("stiffness"), stiffness > 0 {
            let mass: Double = max(0.01, try call.length("mass") ?? 1)
            let fraction: Double = (try call.length("damping") ?? 0) / (2 * (stiffness * mass).squareRoot())
            return .spring(response: 2 * .pi * (mass / stiffness).squareRoot(), dampingFraction: fraction)
        }
        if call.has("response") || call.has("dampingFraction") {
            return .spring(
                response: try call.length("response") ?? duration,
                dampingFraction: try call.length("dampingFraction") ?? call.length("dampingRatio") ?? 0.825)
        }
        let bounce: Double = max(-0.99, baseBounce + (try call.length("bounce") ?? call.length("extraBounce") ?? 0))
        return .spring(
            response: try call.length("duration") ?? duration,
            dampingFraction: bounce < 0 ? 1 / (1 + bounce) : 1 - bounce)
    }

    private static func defineCurves(_ type: inout NativeMembers) {
        let curves: KeyValuePairs<String, (start: Double, end: Double)> = [
            "linear": (0, 1), "easeIn": (0.42, 1), "easeOut": (0, 0.58), "easeInOut": (0.42, 0.58),
        ]
        for (name, controls) in curves {
            @Sendable func animation(_ duration: Double?) -> Animation {
                Animation(name, .timing(duration: duration ?? 0.35, x1: controls.start, y1: 0, x2: controls.end, y2: 1))
            }
            type.constant(Symbol(name), animation(nil))
            type.staticMethod("\(name)(duration: TimeInterval)") { animation(try $0.length("duration")).asValue }
        }
        type.staticMethod(
            """
            timingCurve(_ p1x: Double, _ p1y: Double, _ p2x: Double, _ p2y: Double,
                duration: TimeInterval = 0.35)
            """
        ) { call in
            let curve: Animation.Curve = .timing(
                duration: try call.length("duration") ?? 0.35, x1: try call.length() ?? 0, y1: try call.length() ?? 0,
                x2: try call.length() ?? 1, y2: try call.length() ?? 1)
            return Animation("timingCurve", curve).asValue
        }
    }

    private static func defineAdjustments(_ type: inout NativeMembers) {
        type.method("delay(_ delay: TimeInterval)") { call in
            var animation: Animation = try call.this()
            animation.delay += try call.length() ?? 0
            return animation.asValue
        }
        type.method("speed(_ speed: Double)") { call in
            var animation: Animation = try call.this()
            animation.speed *= try call.length() ?? 1
            return animation.asValue
        }
        // Only the first run of a repeating animation is played.
        type.method(
            """
            repeatForever(autoreverses _: Bool = true)
            repeatCount(_ _: Int, autoreverses _: Bool = true)
            logicallyComplete(after _: TimeInterval)
            """
        ) { $0.receiver }
    }
}
