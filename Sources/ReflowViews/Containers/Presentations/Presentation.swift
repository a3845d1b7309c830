import ReflowInterpreter
import ReflowLayout

/// A signal: a sheet, cover, popover or menu, which the root shows over everything.
struct Presentation: Sendable {
    /// By the name of the modifier. An inspector with no room beside its view is presented too.
    enum Kind: String {
        case sheet, fullScreenCover, popover, inspector
    }

    /// Present inside an open menu: the dismissal that choosing an item performs.
    static let menuKey: Symbol = "open menu"

    /// The presented view, in a frame that fills the safe area.
    let layer: Element
    let dismissal: Dismissal
    /// Whether nothing behind it can be seen.
    let isCovering: Bool

    /// `anchor` holds the geometry of the view that presents it.
    init(_ kind: Kind, _ view: Value, _ dismissal: Dismissal, onDismiss: Function?, anchor: Cell, in scope: Scope)
        throws
    {
        let traits: Traits = scope.traits
        let isRoomy: Bool = traits.horizontalSizeClass == .regular && traits.verticalSizeClass == .regular
        let inner: Scope = Self.contentScope(dismissal, in: scope).with {
            if isRoomy, kind != .fullScreenCover { $0.traits.horizontalSizeClass = .compact }
            if isRoomy, kind == .popover { $0.traits.narrow() }
        }
        var content = try inner.expand(view).joined()
        let options = PresentationOptions(of: content)
        content = content.stopping(PresentationOptions.Setting.self)
        if let onDismiss { content = scope.observe(content, at: .dismissal, action: onDismiss) }
        let adaptation =
            isRoomy
            ? nil : traits.verticalSizeClass == .compact ? options.adaptation.vertical : options.adaptation.horizontal
        let isPopover = adaptation == "popover" || kind == .popover && (isRoomy || adaptation == "none")
        let keepsSheet = adaptation == "none" || adaptation == "sheet"
        let detent: Detent = content.signals(of: Detent.self).last ?? .large
        let page: Element = content.stopping(Detent.self).inside(.container).filling()
        var (card, margins, isCovering): (Element, Insets, Bool) = (page, .zero, false)
        switch (kind, detent) {
        case _ where isPopover || isRoomy && kind == .sheet && options.fittedAxes == .both:
            card = content.inside(.fixedSize(.both))
        case _
        where kind == .fullScreenCover || adaptation == "fullScreenCover" || scope.isLandscapePhone && !keepsSheet:
            isCovering = true
        case _ where isRoomy && options.sizing == "page":
            card = page.inside(.flexibleFrame(FlexibleFrame(minWidth: 0, maxWidth: 704)))
            margins = Insets(.all, 20)
        case _ where isRoomy:
            card = page.inside(.flexibleFrame(FlexibleFrame(minWidth: 0, maxWidth: 580, minHeight: 0, maxHeight: 640)))
        case (_, .large):
            (margins, isCovering) = (Insets(top: 11), true)
        case (_, .fraction(let fraction)):
            card = page.inside(
                .containerRelativeFrame(ContainerRelativeFrame(.vertical, length: .fraction(min(fraction, 1)))))
            margins = Insets(.horizontal, 6)
        case (_, .height(let height)):
            card = page.inside(.flexibleFrame(FlexibleFrame(minHeight: 0, maxHeight: height)))
            margins = Insets(.horizontal, 6)
        }
        if isRoomy, kind == .sheet, options.fittedAxes != [] { card = card.inside(.fixedSize(options.fittedAxes)) }
        let background = card.background(of: .presentation)
        if background?.paint == nil { card = card.showingBackground(of: .presentation) }
        let sheet: Element = scope.view(.chrome, .passthrough, [card], isEstimated: kind != .fullScreenCover)
        let look = Appearance(
            .rectangle(cornerRadius: kind == .fullScreenCover ? 0 : options.cornerRadius ?? 39),
            paint: background?.paint ?? (kind == .fullScreenCover ? .background : .raisedBackground),
            detail: .ornament(.sheet))
        let drawn = scope.drawing(look, behind: sheet, bleeding: isPopover || isRoomy && !isCovering ? [] : .all)
        layer =
            isPopover
            ? scope.popover(drawn, at: anchor) : drawn.inside(.padding(margins)).filling(isRoomy ? .center : .bottom)
        self.dismissal = dismissal
        self.isCovering = isCovering
    }

    /// An open menu. Where the system would put it is not known, so it stands in the middle.
    init(menu content: Value, _ dismissal: Dismissal, in scope: Scope) throws {
        let inner: Scope = Self.contentScope(dismissal, in: scope).with { (environment: inout ViewEnvironment) in
            environment[Self.menuKey] = dismissal.asValue
            environment["buttonStyle"] = BuiltInStyle.plain.asValue
            environment["labelStyle"] = nil
            environment.text = TextOptions()
        }
        let rows: [Element] = try inner.expand(content).map {
            $0.padded(horizontal: 16, vertical: 12).fillingWidth(.leading)
        }
        let menu: Element = scope.view(
            .chrome, .fixedSize(.vertical), [Element.column(rows).framed(width: 250)], isEstimated: true)
        layer = scope.drawing(.glass(.rectangle(cornerRadius: 26)), behind: menu)
            .filling()
        self.dismissal = dismissal
        isCovering = false
    }

    /// A presented view is outside the list and the navigation stack that present it.
    static func contentScope(_ dismissal: Dismissal, in scope: Scope) -> Scope {
        scope.child(0).with { (environment: inout ViewEnvironment) in
            environment.leaveContainers()
            environment.scroll = ScrollOptions()
            for key in [Screen.largeTitleKey, Screen.linkKey, Screen.collapsedColumnKey, ScreenStack.pathKey, menuKey] {
                environment[key] = nil
            }
            dismissal.install(in: &environment)
        }
    }
}
