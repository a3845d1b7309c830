import ReflowInterpreter
import ReflowLayout

/// A `Picker`.
struct PickerView: Sendable {
    let label: Value?
    let content: Value?
    let selection: BindingValue
    let currentValueLabel: Value?

    func elements(in scope: Scope) throws -> [Element] {
        switch scope.builtInStyle("pickerStyle") {
        case .segmented, .palette: [try segmented(in: scope)]
        case _ where scope.environment[Presentation.menuKey] != nil, .inline where scope.isInList, .radioGroup:
            try rows(in: scope)
        case .wheel, .inline: [try opening(wheel(in: scope), in: scope)]
        default: [try opening(menu(in: scope), in: scope)]
        }
    }

    /// The element with an action that opens a menu of the options.
    private func opening(_ element: Element, in scope: Scope) throws -> Element {
        let isOpen: BindingValue = scope.ownState(.bool(false), named: "isOpen")
        let closed: Element = scope.tappable(element, isOpen.toggle)
        let items = Value(ViewValue(scope.part("Option", 0).site, rows))
        return try scope.menu(items, while: isOpen, step: 3).map { closed.sending($0) } ?? closed
    }

    private func rows(in scope: Scope) throws -> [Element] {
        try options(in: scope).map { try row(for: $0, in: scope) }
    }

    private func options(in scope: Scope) throws -> [Element] {
        try content.map { try scope.child(1).with { $0.style.collectsTags = true }.expand($0) } ?? []
    }

    private func chosen(among options: [Element], in scope: Scope) throws -> Int? {
        try options.firstIndex {
            try $0.trait(Tag.self).map { try selection.selects($0.value, in: scope.interpreter) } ?? false
        }
    }

    /// The element with an action that selects an option, and closes any menu around it.
    private func selecting(_ option: Element, _ element: Element, in scope: Scope) -> Element {
        guard let tag = option.trait(Tag.self) else { return element }
        return scope.choosable(element) { [selection] in try selection.select(tag.value, in: $0) }
    }

    /// A menu shows the chosen option alone.
    private func menu(in scope: Scope) throws -> Element {
        let paint: Paint = scope.isInList ? .secondaryLabel : scope.environment.style.tint
        let inner = scope.painted(paint).with {
            $0[ListLayout.rowKey] = nil
            if scope.isInList { ($0.text.maximumLines, $0.text.truncation) = (1, .middle) }
        }
        let all: [Element] = try options(in: inner).filter {
            $0.trait(Tag.self) != nil
        }
        let index: Int? = try chosen(among: all, in: scope)
        let value: Element? = try inner.label(currentValueLabel, 4) ?? index.map { all[$0] } ?? all.first
        let title: (element: Element?, text: String?) = try scope.title(label)
        let shown: Element =
            scope.builtInStyle("pickerStyle") == .navigationLink
            ? .row([value, scope.chevron(2)], spacing: 11)
            : .row(
                [value, scope.chevron(2, "chevron.up.chevron.down", paint: paint, size: Size(width: 12, height: 14))],
                spacing: 4)
        let content: Element =
            scope.isInList
            ? .spread(title.element?.inside(.layoutPriority(1)), shown) : shown.padded(horizontal: 12, vertical: 8)
        // Outside a list, only a Mac shows the label.
        let isLabelled = scope.traits.platform == .macOS && !scope.isInList
        return scope.control(isLabelled ? .row([title.element, content]) : content, text: title.text)
    }

    private func segmented(in scope: Scope) throws -> Element {
        let inner: Scope = scope.oneLine(size: 13, weight: .medium).with {
            ($0[ListLayout.rowKey], $0["labelStyle"]) = (nil, BuiltInStyle.titleOnly.asValue)
        }
        let all: [Element] = try options(in: inner)
        // Given no width, every segment is as wide as the longest title needs.
        let widest: Double = all.map { inner.environment.font.width(of: $0.first(Self.words) ?? "M") }.max() ?? 0
        let frame = FlexibleFrame(minWidth: 0, idealWidth: widest.rounded(.up) + 18, maxWidth: .infinity)
        var segments: [Element] = all.map { selecting($0, $0, in: scope).inside(.flexibleFrame(frame)) }
        if let index = try chosen(among: all, in: scope) {
            let thumb = Appearance(.altered(.capsule, .inset(2)), paint: Paint(light: 0xffffff, dark: 0x636366))
            segments[index] = segments[index].framed(height: 31).coated(.behind(thumb))
        }
        let strip: Element = Element.row(segments, spacing: 0).fillingWidth().framed(height: 31)
        let title = try scope.title(label)
        guard scope.traits.platform == .macOS, let words = title.element else {
            return scope.control(strip, text: title.text, background: Appearance(.capsule, paint: .fill))
        }
        return scope.control(.row([words, strip]), text: title.text)
    }

    private static func words(in element: Element) -> String? {
        if case .text(let content) = element.node { content.string } else { nil }
    }

    private func wheel(in scope: Scope) throws -> Element {
        let all: [Element] = try options(in: scope.oneLine(size: 21, weight: .regular))
        let shown: Element = try chosen(among: all, in: scope).map { all[$0] } ?? all.first ?? .empty
        let frame = FlexibleFrame(
            minWidth: 0, idealWidth: 320, maxWidth: .infinity, minHeight: 0, idealHeight: 216, maxHeight: 216)
        return scope.control(shown.inside(.flexibleFrame(frame)), text: try scope.title(label).text, isEstimated: true)
    }

    private func row(for option: Element, in outer: Scope) throws -> Element {
        let scope: Scope = outer.child(hash: option.identity.hash)
        let mark: Element? = try chosen(among: [option], in: scope).flatMap { _ in
            try scope.label(scope.symbol("checkmark"), 0)
        }
        return selecting(option, scope.control(.spread(option, mark)), in: scope)
    }
}
