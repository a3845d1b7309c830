import ReflowInterpreter
import ReflowLayout

/// A `TabView`.
struct TabView: Sendable {
    let content: Value
    let selection: BindingValue?

    /// The view of `tabViewBottomAccessory`.
    static let accessoryKey: Symbol = "tab accessory"
    /// The safe area that the bar makes at the bottom of a phone, and the height of its platter.
    private static let barInset: Double = 83
    private static let platterHeight: Double = 62

    func elements(in outer: Scope) throws -> [Element] {
        let scope: Scope = outer.with { $0.leaveContainers() }
        let tabs: [Element] = try scope.child(0).with {
            ($0.style.collectsTags, $0[Self.accessoryKey]) = (selection != nil, nil)
        }.expand(content)
        let binding: BindingValue = selection ?? scope.ownState(.int(0), named: "tab")
        let tags: [Value] = tabs.enumerated().map { (selection == nil ? nil : $1.trait(Tag.self)?.value) ?? .int($0) }
        let chosen: Int = try tags.firstIndex { try binding.selects($0, in: scope.interpreter) } ?? 0
        let page: Element = try page(of: tabs, chosen: chosen, in: scope)
        var whole: Element = page.inside(.container).filling().withBar(try accessory(in: scope), at: .bottom)
        let style = scope.builtInStyle("tabViewStyle")
        let isPaged = style == .page || style == .verticalPage
        if isPaged {
            whole = whole.sending(Pager(count: tabs.count, current: chosen) { try binding.select(tags[$0], in: $1) })
        } else if page.signals(of: ScreenOptions.HidesTabBar.self).isEmpty {
            whole = try addingBar(to: whole, in: scope.part("TabBar", 1), tabs: tabs, chosen: chosen) {
                try binding.select(tags[$0], in: $1)
            }
        }
        return [scope.view(.chrome, nil, [whole.stopping(ScreenOptions.HidesTabBar.self)])]
    }

    private func accessory(in scope: Scope) throws -> Element? {
        let bar: Scope = scope.part("Accessory", 2)
        guard let view = try bar.label(scope.environment[Self.accessoryKey], 0, in: .stack(Stack(.horizontal))) else {
            return nil
        }
        return bar.view(.chrome, nil, [view.fillingWidth().framed(height: 48)], isEstimated: true).padded(
            horizontal: 21, vertical: 4)
    }

    /// The chosen tab's view. A `Tab` that has been visited is still built, so that it keeps its state.
    private func page(of tabs: [Element], chosen: Int, in scope: Scope) throws -> Element {
        guard tabs.indices.contains(chosen) else { return .empty }
        guard tabs[chosen].trait(TabItem.self)?.content != nil else { return tabs[chosen] }
        var shown: Element = .empty
        for (index, tab) in tabs.enumerated() {
            guard let (view, environment) = tab.trait(TabItem.self)?.content else { continue }
            let place: Scope = scope.child(hash: tab.identity.hash).with {
                ($0, $0.style.collectsTags) = (environment, false)
            }
            let visited: Cell = place.state(.bool(index == chosen))
            let wasVisited: Bool = scope.interpreter.read(visited).asBool == true
            guard index == chosen || wasVisited else { continue }
            let built: Element = try place.child(0).expand(view).joined()
            guard index == chosen else { continue }
            let observer = Observer(.measurement, at: scope.site) {
                $0.interpreter.write(.bool(true), to: visited)
            }
            shown = wasVisited ? built : built.marked(.observer(observer))
        }
        return shown
    }

    private func addingBar(
        to page: Element, in bar: Scope, tabs: [Element], chosen: Int,
        select: @escaping @Sendable (Int, Interpreter) throws -> Void
    ) throws -> Element {
        let isOnTop: Bool = bar.traits.idiom != .phone && bar.traits.horizontalSizeClass == .regular
        let style: BuiltInStyle = isOnTop ? .titleOnly : .iconAboveTitle
        let items: [Element] = try tabs.enumerated().map { (index: Int, tab: Element) in
            let item: Scope = bar.part("Tab", index).oneLine(size: isOnTop ? 17 : 10, weight: .medium)
                .painted(index == chosen ? bar.environment.style.tint : .label).with {
                    $0["labelStyle"] = style.asValue
                }
            let label: Element =
                try item.label(tab.trait(TabItem.self)?.label, 0, in: .stack(Stack(.vertical, spacing: 2))) ?? .empty
            let slot: Element = label.inside(
                .flexibleFrame(FlexibleFrame(minWidth: 0, maxWidth: 94, minHeight: 0, maxHeight: .infinity)))
            let pill = Appearance(.altered(.capsule, .inset(4)), paint: Paint.fill.fading(by: 0.7))
            return item.control(index == chosen ? slot.coated(.behind(pill)) : slot).onTap { try select(index, $0) }
        }
        let row: Element = Element.row(items, spacing: 0).padded(horizontal: 6).framed(
            height: isOnTop ? 44 : Self.platterHeight)
        let platter: Element = bar.drawing(
            .glass(.capsule), behind: bar.view(.chrome, nil, [row], isEstimated: isOnTop)
        )
        guard !isOnTop else { return page.withBar(platter.padded(vertical: 5), at: .top) }
        let hanging: Element = platter.padded(horizontal: 21).inside(.offset(Point(x: 0, y: Self.platterHeight)))
        let inset: NodeKind = .minimumSafeArea(Insets(bottom: Self.barInset))
        // The keyboard covers the bar, and lifts only the page.
        let layer: Element = hanging.filling(.bottom).inside(inset).inside(.ignoresSafeArea(.keyboard, .bottom))
        return Element(.overlay(.bottom), [page.inside(inset), layer])
    }
}

/// A trait: a tab's label and, for a `Tab`, the content that is built only once the tab has been chosen.
struct TabItem: Sendable {
    let label: Value?
    var content: (view: Value, environment: ViewEnvironment)?
}
