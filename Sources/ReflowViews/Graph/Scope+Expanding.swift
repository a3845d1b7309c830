import ReflowInterpreter
import ReflowLayout

/// Turns the values that source made into elements. A list of views, such as a `Group`, gives several.
extension Scope {
    func expand(_ value: Value) throws -> [Element] {
        try interpreter.spend(ViewLimits.stepsPerValue)
        guard runtime.viewCount <= ViewLimits.views else { throw tooManyViews() }
        return try interpreter.nested {
            switch value {
            case .native(let box): return try expand(box)
            case .built(let block): return try expand(block)
            case .record, .object, .enumCase: return try expandDeclared(value)
            case .wrapped(let inner): return try expand(inner)
            case .null, .void: return []
            case .array(let views, _): return try views.enumerated().flatMap { try child($0).expand($1) }
            case .implicit(let chain): return try expand(interpreter.resolve(chain, as: "Color") ?? .void)
            case .unknown(let unknown):
                // A modifier was applied to a type that only an unknown protocol makes a view.
                if let own = unknown.given.first, own.declaredType?.name == unknown.name { return try expand(own) }
                var scope: Scope = branch(StableHash.of(unknown.name))
                if unknown.position != .nowhere { scope.site.position = unknown.position }
                let isType: Bool = unknown.name.first?.isUppercase == true
                let reason: String =
                    isType && isDeclaredView(unknown.name)
                    ? Self.miscalledReason
                    : isType ? "is not a view that reflow knows" : "gives a view that reflow does not know"
                // What these take are marks and markers, not views.
                let given: [Value] = ["Chart", "Map"].contains(unknown.name) ? [] : unknown.given
                return try scope.content(ofWrapper: unknown.name, among: given, because: reason) ?? [
                    scope.labelledPlaceholder(for: unknown.name)
                        ?? scope.placeholder(for: unknown.name, because: reason)
                ]
            default:
                warn(.invalidValue, "\(value.summary) is not a view, and is left out")
                return []
            }
        }
    }

    /// Expands alternatives of which one is shown at a time, so that they all share a slot.
    func expandAlternatives(_ value: Value) throws -> [Element] {
        guard case .built(let block) = value else { return try expand(value) }
        return try block.items.flatMap { (item: Built.Item) -> [Element] in
            try branch(UInt64(item.slot)).branch(UInt64(item.branch ?? 0)).expand(item.value)
        }
    }

    func tooManyViews() -> RuntimeError {
        RuntimeError(.limit, "there are more than \(ViewLimits.views) views", at: site.position)
    }

    private func expand(_ block: Built) throws -> [Element] {
        var elements: [Element] = []
        elements.reserveCapacity(block.items.count)
        for item in block.items {
            var scope: Scope = child(item.slot)
            if let branch = item.branch { scope.identity = scope.identity.appending(UInt64(branch)) }
            scope.site.position = item.position
            elements += try scope.expand(item.value)
        }
        return elements
    }

    private func expand(_ box: NativeBox) throws -> [Element] {
        if let modified = box.object(ModifiedView.self) { return try modified.elements(in: self) }
        var scope: Scope = branch(box.typeName.key)
        if let view = box.object(ViewValue.self) {
            scope.site = view.site
            return try view.expand(scope)
        }
        scope.site = Site(name: box.typeName, position: site.position)
        guard let view = box.payload as? any BuiltinView else {
            if let layout = box.payload as? LayoutValue, isInFragment {
                return [try layout.element(around: scope.sampleChildren(), in: scope)]
            }
            warn(.invalidValue, "a \(box.typeName) is not a view, and is left out")
            return []
        }
        return try view.elements(in: scope)
    }

    private func expandDeclared(_ value: Value) throws -> [Element] {
        guard let type = value.declaredType else { return [] }
        var scope: Scope = branch(type.isSynthesized ? 0 : type.key)
        if interpreter.declares("body", on: value), interpreter.conforms(value, to: "View") || type.conforms(to: "App")
        {
            scope.site = Site(
                name: Symbol(type.name), position: site.position == .nowhere ? type.position : site.position)
            return try scope.instantiate(value, isView: !type.isSynthesized)
        }
        scope.site = Site(name: Symbol(type.name), position: site.position)
        if type.conforms(to: "Shape") || type.conforms(to: "InsettableShape") {
            return ShapeValue(declared: value).elements(in: scope)
        }
        let isWrapper: Bool = type.conformances.contains { $0.text.hasSuffix("Representable") }
        if !isWrapper, interpreter.inheritsFromUnknown(type),
            let body = try scope.guessedBody(of: value, named: type.name)
        {
            return body
        }
        let reason: String = isWrapper ? "wraps a UIKit or AppKit view" : "has no body that reflow can find"
        if case .record(let record) = value,
            let content = try scope.content(ofWrapper: type.name, among: record.fields, because: reason)
        {
            return content
        }
        return try scope.text(ofWrapper: value) ?? [scope.placeholder(for: type.name, because: reason)]
    }
}

extension Interpreter {
    /// Runs a view builder's closure, and tells where its view stands.
    func buildLocating(_ function: Function, _ arguments: [Value]) throws -> (Value, SourcePosition?) {
        builtPosition = .nowhere
        let output: Value = try build(function, arguments)
        return (output, position(ofBuilt: output))
    }

    /// Where the view that a builder has just given stands. The items of a block carry positions of their own.
    func position(ofBuilt value: Value) -> SourcePosition? {
        if case .built = value { nil } else { builtPosition == .nowhere ? nil : builtPosition }
    }
}
