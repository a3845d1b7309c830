import ReflowInterpreter
import ReflowLayout

/// What the views on a screen ask of the bars around it.
struct ScreenOptions {
    /// A signal: one change to the options of the nearest screen.
    struct Setting: Sendable {
        let apply: @Sendable (inout ScreenOptions) -> Void
    }

    /// A trait: where a toolbar item goes.
    struct Placement: Sendable {
        let name: Symbol
    }

    /// The parts of the bars that show toolbar items.
    enum Zone {
        case leading, principal, trailing, bottom
    }

    /// A signal: the tab bar is hidden.
    struct HidesTabBar: Sendable {}

    /// A signal: the content has scrolled past the large title.
    struct CollapsesTitle: Sendable {}

    /// A signal: the content has scrolled under the top bar.
    struct IsScrolled: Sendable {}

    var title: Value?
    var subtitle: Value?
    /// Nil follows the screen before.
    var wantsLargeTitle: Bool?
    var hidesTitle: Bool = false
    var hidesBar: Bool = false
    var hidesBackButton: Bool = false
    var items: [Element] = []
    var search: (prompt: Value?, isInDrawer: Bool)?
    var columnWidth: Double?
    var topLook: BarLook = BarLook()
    var bottomLook: BarLook = BarLook()

    /// The innermost view has the last word.
    init(of content: Element) {
        for setting in content.signals(of: Setting.self).reversed() { setting.apply(&self) }
        if hidesTitle { title = nil }
    }

    func items(in zone: Zone) -> [Element] { items.filter { Self.zone(of: $0) == zone } }

    private static func zone(of item: Element) -> Zone? {
        switch item.trait(Placement.self)?.name {
        case "topBarLeading", "navigationBarLeading", "cancellationAction", "navigation": .leading
        case "principal", "title": .principal
        case "bottomBar", "status": .bottom
        case "keyboard", "bottomOrnament", "subtitle", "largeSubtitle", "largeTitle", "secondaryAction": nil
        default: .trailing
        }
    }
}
