import ReflowInterpreter
import ReflowLayout

/// A view for each element of a collection, identified by the element's id.
struct ForEach: Sendable {
    private let data: Value
    private let id: MemberChain?
    private let content: Function
    private var editing: RowEditing?

    /// Takes the data, `id:` and the closure, as `ForEach` and `List` do.
    init(_ call: inout Call, content label: Symbol = "content") throws {
        let given: Value = try call.required()
        // Only a binding is ever written as `.constant(…)` here.
        data =
            if case .implicit = given {
                try call.interpreter.convert(given, to: BindingValue.self)?.asValue ?? given
            } else { given }
        id = try call.optional("id")
        editing = RowEditing(&call)
        content = try call.requiredClosure(label)
    }

    init(_ data: Value, content: Function) {
        self.data = data
        id = nil
        self.content = content
    }

    func elements(in scope: Scope) throws -> [Element] {
        let interpreter: Interpreter = scope.interpreter
        let binding: BindingValue? = data.native()
        guard
            let items = try scope.sampleElements(of: data)
                ?? interpreter.elements(of: binding?.get(in: interpreter) ?? data)
        else {
            scope.warn(.unknownValue, "\(data.summary) is not a collection that reflow knows, so ForEach is empty")
            return []
        }
        let lazyAxis: Axis? = scope.environment.scroll.lazyAxis
        guard lazyAxis != nil || items.count <= ViewLimits.views else { throw scope.tooManyViews() }
        var count: Int = lazyAxis == nil ? items.count : min(items.count, ViewLimits.lazyElements)
        let isShortened =
            lazyAxis != nil && scope.runtime.overrides.shortensLongLists && count >= ViewLimits.longList.least
        if isShortened {
            count = ViewLimits.longList.built
            scope.warn(
                .limit, "only the first \(count) of these \(items.count) elements are checked",
                advice: "preview the ones that matter")
        }
        let position = scope.site.position
        let chosen = scope.runtime.previewRows?.removeValue(forKey: position)
        defer { scope.runtime.previewRows?[position] = chosen }
        let collectsTags: Bool = scope.environment.style.collectsTags
        var elements: [Element] = []
        var seen: Set<UInt64> = Set(minimumCapacity: count)
        elements.reserveCapacity(count)
        for index in 0..<count where chosen ?? index == index {
            try interpreter.spend(ViewLimits.stepsPerElement)
            let key: Value = try identify(items[index], in: interpreter)
            let keyHash = try interpreter.hash(of: key)
            var hash = keyHash
            // SwiftUI shows elements with equal ids too, so they need identities of their own.
            if !seen.insert(hash).inserted { hash = StableHash.mix(hash, UInt64(index)) }
            let argument: Value = binding?.appending(.index([Argument(.int(index))])).asValue ?? items[index]
            var made = scope.targeting(try scope.child(hash: hash).build(content, [argument]), id: key, hash: keyHash)
            if scope.runtime.listsPreviews { made = made.map { ProvidedPreview.noting(index, of: position, on: $0) } }
            elements +=
                collectsTags ? made.map { $0.trait(Tag.self) == nil ? $0.with(trait: Tag(value: key)) : $0 } : made
        }
        if let editing {
            elements = elements.map { $0.editing { ($0.deletes, $0.moves) = (editing.deletes, editing.moves) } }
        }
        guard let lazyAxis, count < items.count, !isShortened else { return elements }
        return estimatingRest(
            after: elements, share: Double(items.count - count) / Double(count), along: lazyAxis, in: scope)
    }

    private func identify(_ item: Value, in interpreter: Interpreter) throws -> Value {
        if let id { return try interpreter.get(id.steps, of: item) }
        if item.asInt != nil { return item }
        return try interpreter.silently { try interpreter.member("id", of: item) } ?? item
    }

    /// Adds a placeholder as long as the elements that were not built would be, going by those that were.
    private func estimatingRest(after built: [Element], share: Double, along axis: Axis, in outer: Scope) -> [Element] {
        guard built.count > 1 else { return built }
        let scope: Scope = outer.part("Placeholder", -1)
        scope.warn(
            .limit, "only the first \(ViewLimits.lazyElements) elements are built; a placeholder estimates the rest",
            advice: "preview it with fewer elements")
        let ends: [Cell] = [scope.child(0).state(), scope.child(1).state()]
        let frames: [Rect] = ends.map { scope.interpreter.read($0).native(GeometryProxy.self)?.frame ?? .zero }
        let length: Double = (frames[0].union(frames[1]).size[axis] * share).rounded()
        let rest: Element = scope.view(
            .placeholder, .fixed(FixedLeaf(Size(axis, main: length, cross: 0))), text: "the rest", isEstimated: true)
        var elements: [Element] = built
        elements[0] = scope.measure(built[0], into: ends[0])
        elements[built.count - 1] = scope.measure(built[built.count - 1], into: ends[1])
        return elements + [rest.wrapped(in: .trait(.sectionFooter))]
    }
}
