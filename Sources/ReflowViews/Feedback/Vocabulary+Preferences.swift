import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declarePreferences() {
        modifier("preference(key: K.Type, value: K.Value)") { call in
            let key = try PreferenceKey(&call, label: "key")
            let value: Value = call.value("value") ?? .null
            return .each { try key.setting(value, on: $0, $1.interpreter) }
        }

        modifier("transformPreference(_ key: K.Type, _ callback: (inout K.Value) -> Void)") { call in
            let key = try PreferenceKey(&call)
            let change: Function = try call.requiredClosure()
            return .each { try key.transforming($0, with: change, [], $1.interpreter) }
        }

        modifier(
            """
            anchorPreference(key: K.Type, value: Anchor<A>.Source, transform: (Anchor<A>) -> K.Value)
            transformAnchorPreference(key: K.Type, value: Anchor<A>.Source,
                transform: (inout K.Value, Anchor<A>) -> Void)
            """
        ) { call in
            let key = try PreferenceKey(&call, label: "key")
            let source: Anchor.Source = try call.anchorSource()
            let transform: Function = try call.requiredClosure("transform")
            let isInPlace: Bool = call.name == "transformAnchorPreference"
            return .each { element, scope in
                let anchor = Anchor(cell: scope.accessory.state(), source: source)
                let measured: Element = scope.measure(element, into: anchor.cell)
                if isInPlace {
                    return try key.transforming(measured, with: transform, [anchor.asValue], scope.interpreter)
                }
                return try key.setting(
                    scope.interpreter.call(transform, [anchor.asValue]), on: measured, scope.interpreter)
            }
        }

        modifier("onPreferenceChange(_ key: K.Type, perform action: (K.Value) -> Void)") { call in
            let key = try PreferenceKey(&call)
            let action: Function = try call.requiredClosure("perform")
            return .each { element, scope in
                let value: Value = try key.value(in: element, scope.interpreter)
                return scope.observe(element, changesOf: { _ in value }, firesAtFirst: true, action: action)
            }
        }

        modifier(
            """
            overlayPreferenceValue(_ key: K.Type, alignment: Alignment = .center, _ transform: (K.Value) -> V)
            backgroundPreferenceValue(_ key: K.Type, alignment: Alignment = .center,
                _ transform: (K.Value) -> V)
            """
        ) { call in
            let key = try PreferenceKey(&call)
            let alignment: Alignment = try call.alignment()
            let node: NodeKind = call.name == "overlayPreferenceValue" ? .overlay(alignment) : .background(alignment)
            let content: Function = try call.requiredClosure()
            return .each { element, scope in
                let layers: [Element] = try scope.accessory.build(content, [key.value(in: element, scope.interpreter)])
                return layers.isEmpty
                    ? element : scope.modify(element, node, others: [layers.joined(in: .zStack(.center))])
            }
        }
    }
}

extension Call {
    fileprivate mutating func anchorSource() throws -> Anchor.Source {
        guard case .implicit(let chain) = value("value") else { throw Mismatch() }
        var inner = Call(name, arguments: chain.firstArguments, in: interpreter)
        switch chain.firstName {
        case "bounds": return .bounds
        case "rect": return .rect(try inner.required())
        case "point": return .point(try inner.required())
        case "unitPoint": return .unit(try inner.required())
        default:
            guard let point: UnitPoint = try interpreter.convert(.implicit(chain)) else { throw Mismatch() }
            return .unit(point)
        }
    }
}
