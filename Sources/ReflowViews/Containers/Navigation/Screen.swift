import ReflowInterpreter
import ReflowLayout

/// One screen of a navigation stack, or one column of a split view, with its bars.
struct Screen {
    /// A binding to whether the screen has a large title. It is present exactly where there is a screen.
    static let largeTitleKey: Symbol = "large title"
    /// A binding to the identity of the screen's link that is being followed.
    static let linkKey: Symbol = "navigation link"

    /// Present in the columns of a collapsed split view, with the column's dismissal if it has one.
    static let collapsedColumnKey: Symbol = "collapsed column"

    let content: Element
    let options: ScreenOptions
    let hasLargeTitle: Bool
    private let scope: Scope
    private let dismissal: Dismissal?
    private let largeTitleState: BindingValue

    /// Expands a view as a screen. `dismissal` leaves it, and `previous` is the screen that it covers.
    init(_ view: Value, dismissal: Dismissal? = nil, after previous: Screen? = nil, in scope: Scope) throws {
        let largeTitle: BindingValue = scope.ownState(.bool(true), named: "hasLargeTitle")
        let inner: Scope = scope.child(0).with { (environment: inout ViewEnvironment) in
            environment.leaveContainers()
            environment[Self.largeTitleKey] = largeTitle.asValue
            environment[Self.linkKey] = scope.ownState(.null, named: "link", step: -2).asValue
            environment[EditMode.screenKey] =
                scope.ownState(EditMode.inactive.asValue, named: "editMode", step: -3).asValue
            dismissal?.install(in: &environment)
            if let dismissal, environment[Self.collapsedColumnKey] != nil {
                environment[Self.collapsedColumnKey] = dismissal.asValue
            }
        }
        content = try inner.expand(view).joined()
        options = ScreenOptions(of: content)
        hasLargeTitle = options.wantsLargeTitle ?? previous?.hasLargeTitle ?? true
        self.scope = scope
        self.dismissal = dismissal
        largeTitleState = largeTitle
    }

    /// The content in the room that the bars leave, filling what it is offered.
    func element() throws -> Element {
        let isShort: Bool = scope.isLandscapePhone
        let showsLargeTitle: Bool = hasLargeTitle && options.title != nil && !isShort && !options.hidesBar
        let bottom = try bottomBar().map { options.bottomLook.applied(to: $0, at: .bottom, coversContent: false) }
        var page: Element = content.inside(.container).filling().withBar(bottom, at: .bottom)
        let isCollapsed = !content.signals(of: ScreenOptions.CollapsesTitle.self).isEmpty
        if let bar = try topBar(showsLargeTitle: showsLargeTitle && !isCollapsed) {
            let isScrolled = !content.signals(of: ScreenOptions.IsScrolled.self).isEmpty
            let backed = options.topLook.applied(to: bar, at: .top, coversContent: isScrolled)
            page = page.withBar(backed, at: .top).inside(.minimumSafeArea(Insets(top: isShort ? 24 : 10)))
        }
        page = page.showingBackground(of: .screen)
        // The title is known only once the content is built, so a list inside learns of it on the next pass.
        if try largeTitleState.isTrue(in: scope.interpreter) != showsLargeTitle,
            case .state(let cell, _) = largeTitleState.source
        {
            page = page.marked(
                .observer(
                    Observer(.measurement, at: scope.site) { $0.interpreter.write(.bool(showsLargeTitle), to: cell) }))
        }
        page = page.stopping(ScreenOptions.Setting.self).stopping(Push.self).stopping(NavigationDestination.self)
            .stopping(
                ListSelection.self
            ).stopping(ScreenOptions.CollapsesTitle.self).stopping(ScreenOptions.IsScrolled.self)
        guard let dismissal else { return page }
        // A stack inside this screen has the first say in what `back` does.
        return Element(around: page, signals: [BackAction(perform: dismissal.perform)] + page.signals)
    }

    /// What a large title adds to the bar.
    static func largeTitleHeight(for traits: Traits) -> Double {
        let line = FontDescription(.largeTitle, typeSize: traits.typeSize, script: traits.script).metrics(on: .iOS)
            .lineHeight
        return max(52, (line * traits.scale).rounded(.up) / traits.scale + 4)
    }

    private var isSearchOnTop: Bool {
        options.search?.isInDrawer == true || scope.traits.horizontalSizeClass == .regular
    }

    private func topBar(showsLargeTitle: Bool) throws -> Element? {
        let bar: Scope = scope.part("NavigationBar", 1)
        let leading: [Element] = try backButton(in: bar) + options.items(in: .leading)
        let (trailing, principal): ([Element], [Element]) = (
            options.items(in: .trailing), options.items(in: .principal)
        )
        let search: Element? = isSearchOnTop ? try searchField(in: bar) : nil
        guard !options.hidesBar, options.title != nil || search != nil || !(leading + trailing + principal).isEmpty
        else { return nil }

        var middle: Element? = principal.isEmpty ? nil : .row(principal)
        var largeTitle: Element?
        let subtitle: Element? = try bar.inBar.defaulting(to: showsLargeTitle ? .subheadline : .caption).painted(
            .secondaryLabel
        ).label(options.subtitle, 3)
        if showsLargeTitle {
            let heading: Scope = bar.with { ($0.text, $0.text.maximumLines) = (TextOptions(), 1) }.defaulting(
                to: .largeTitle, weight: .bold)
            largeTitle = try heading.label(options.title, 0)?.padded(horizontal: 16, vertical: 2).fillingWidth(
                .leading, minHeight: Self.largeTitleHeight(for: scope.traits))
            if let subtitle {
                largeTitle = .column([largeTitle, subtitle.padded(horizontal: 16).fillingWidth(.leading)])
            }
        } else if middle == nil {
            middle = try bar.inBar.defaulting(to: .headline).label(options.title, 0)
            if let subtitle { middle = .column([middle, subtitle]) }
        }
        // The two ends share equally what the title leaves, so that it is centred while there is room.
        let line: Element = .row([
            Self.end(leading, .leading), middle?.inside(.layoutPriority(1)), Self.end(trailing, .trailing),
        ])
        let top: Element = line.padded(horizontal: 16).fillingWidth().framed(height: 44).inside(
            .padding(Insets(bottom: 10)))
        let rows: Element = .column([top, largeTitle, search])
        return bar.view(
            .chrome, .fixedSize(.vertical), [rows],
            isEstimated: search != nil || subtitle != nil || scope.traits.platform == .macOS)
    }

    private func bottomBar() throws -> Element? {
        let bar: Scope = scope.part("Toolbar", 2)
        let items: [Element] = options.items(in: .bottom)
        let search: Element? = isSearchOnTop ? nil : try searchField(in: bar)
        guard !items.isEmpty || search != nil else { return nil }
        let line: Element? =
            items.isEmpty ? nil : Element.row(items).padded(horizontal: 16).fillingWidth().framed(height: 52)
        return bar.view(.chrome, .fixedSize(.vertical), [.column([line, search])], isEstimated: true)
    }

    /// The items at one end of the bar, each at least 44 square. One with words has room beside them.
    private static func end(_ items: [Element], _ side: Edges) -> Element {
        let slot: NodeKind = .flexibleFrame(FlexibleFrame(minWidth: 44, minHeight: 44))
        let platters = items.map { item in
            let hasWords = item.first { if case .text = $0.node { true } else { nil } } ?? false
            return item.padded(horizontal: hasWords ? 16 : 0).inside(slot).coated(.behind(.glass(.capsule)))
        }
        let group: Element = Element.row(platters).inside(.fixedSize(.both))
        return .row(side == .leading ? [group, .slack] : [.slack, group], spacing: 0)
    }

    private func backButton(in bar: Scope) throws -> [Element] {
        guard let dismissal, !options.hidesBackButton else { return [] }
        let button: Scope = bar.part("Button", 1)
        let face: Element = button.chevron(0, "chevron.backward", paint: .label).framed(width: 44, height: 44)
        return [
            button.control(face, text: "Back", background: Appearance(.ellipse, paint: Paint.fill.fading(by: 0.05)))
                .onTap(dismissal.perform)
        ]
    }

    private func searchField(in bar: Scope) throws -> Element? {
        guard let search = options.search else { return nil }
        let field: Scope = bar.part("SearchField", 2).inBar.painted(.secondaryLabel)
        let line: Element = .row([
            try field.label(field.symbol("magnifyingglass"), 0),
            try field.label(search.prompt ?? field.text("Search"), 1),
        ])
        let box: Element = line.padded(horizontal: 12).fillingWidth(.leading).framed(height: 44)
        return field.control(box, isEstimated: true, background: .glass(.capsule)).padded(
            horizontal: 16, vertical: 4)
    }
}
