import ReflowInterpreter

/// The styles that SwiftUI has for its controls and containers, by their names in source.
enum BuiltInStyle: String {
    case accessoryBar, accessoryCircular, accessoryCircularCapacity, accessoryLinear, accessoryLinearCapacity,
        automatic, balanced, bordered, borderedProminent, borderless, borderlessButton, button, card, carousel,
        checkbox, circular, columns, compact, compactMenu, doubleColumn, elliptical, field, glass, glassProminent,
        graphical, grouped, iconOnly, inline, inset, insetGrouped, linear, linearCapacity, link, menu, navigation,
        navigationLink, page, palette, plain, prominentDetail, radioGroup, roundedBorder, segmented, sidebar,
        sidebarAdaptable, squareBorder, stack, stepperField, `switch`, tabBarOnly, titleAndIcon, titleOnly,
        verticalPage, wheel
    /// A label in a tab bar. Source cannot name it.
    case iconAboveTitle = "icon above title"

    /// The label of a `ContentUnavailableView`.
    case largeIconAboveTitle = "large icon above title"

    var asValue: Value { Symbol(rawValue).asValue }

    /// How the name of its type starts, as `Plain` does in `PlainButtonStyle`.
    var typePrefix: String { self == .automatic ? "Default" : rawValue.prefix(1).uppercased() + rawValue.dropFirst() }

    /// What its type's initializers take is only drawn.
    var initializers: String {
        switch self {
        case .page: "init(indexDisplayMode _: PageTabViewStyle.IndexDisplayMode = .automatic)"
        case .switch, .linear, .circular, .bordered: "init(); init(tint _: Color)"
        case .inset: "init(); init(alternatesRowBackgrounds _: Bool)"
        default: "init()"
        }
    }
}
