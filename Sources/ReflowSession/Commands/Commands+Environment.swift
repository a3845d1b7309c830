import ReflowLayout
import ReflowViews

extension Commands {
    static let environment: [Command<Session>] = [
        type, appearance, sizeClass, direction, motion, platform, locale, env,
    ]

    private static let type: Command<Session> = Command(
        "type", [.text("SIZE").suggesting { _ in TypeSize.allCases.map(\.shortName) }], group: .environment,
        summary: "Set the Dynamic Type size",
        help: "Sizes are xs, s, m, l, xl, xxl, xxxl and ax1 to ax5. SwiftUI's and UIKit's own names work too.",
        examples: ["type ax3", "type xxLarge"]
    ) { session, arguments, report in
        let isMac: Bool = session.environment.traits.platform == .macOS
        let reason: Markup = isMac ? "macOS has no Dynamic Type." : "no view here grows with Dynamic Type."
        try session.changeEnvironment(arguments, &report, reason: { _ in reason }) {
            $0.traits.typeSize = try TypeSize.named(arguments[0])
        }
    }

    private static let appearance: Command<Session> = Command(
        "appearance", [.choice(["light", "dark"])], group: .environment, summary: "Use light or dark mode",
        help: "Pictures take the system's and the asset catalog's colours for it, and views read it as `colorScheme`.",
        examples: ["appearance dark"]
    ) { session, arguments, report in
        try session.changeEnvironment(arguments, &report, reason: { _ in "it changes only colours here." }) {
            $0.traits.colorScheme = arguments[0].text == "dark" ? .dark : .light
        }
    }

    private static let sizeClass: Command<Session> = Command(
        "sizeclass", [.choice(["compact", "regular", "auto"])], group: .environment,
        summary: "Pin the horizontal size class",
        help:
            "With `auto`, a phone keeps its size classes while the window fits its screen. Any other window is regular "
            + "from 668 wide and 415 tall, which are estimates.",
        examples: ["sizeclass regular"]
    ) { session, arguments, report in
        let earlier: Traits.SizeClass = session.environment.horizontalSizeClass
        let reason: (NamedSnapshot) -> Markup? = { shown in
            shown.environment.horizontalSizeClass == earlier
                ? "the width was \(earlier.rawValue) already." : "no view reads \("horizontalSizeClass", .code)."
        }
        try session.changeEnvironment(arguments, &report, reason: reason) {
            $0.pinnedSizeClass = Traits.SizeClass(rawValue: arguments[0].text)
        }
    }

    private static let direction: Command<Session> = Command(
        "direction", [.choice(["ltr", "rtl"], aliases: ["lefttoright": "ltr", "righttoleft": "rtl"])],
        group: .environment, summary: "Lay out left to right, or right to left", examples: ["direction rtl"]
    ) { session, arguments, report in
        try session.changeEnvironment(arguments, &report, reason: { _ in "the layout is its own mirror image." }) {
            $0.traits.direction = arguments[0].text == "rtl" ? .rightToLeft : .leftToRight
        }
    }

    private static let motion: Command<Session> = Command(
        "motion", [.choice(["reduce", "full"], aliases: ["reduced": "reduce"])], group: .environment,
        summary: "Turn Reduce Motion on or off", examples: ["motion reduce"]
    ) { session, arguments, report in
        try session.changeEnvironment(
            arguments, &report, reason: { _ in "it changes only how \(typed: "animate") plays." }
        ) {
            $0.traits.reducesMotion = arguments[0].text == "reduce"
        }
    }

    private static let platform: Command<Session> = Command(
        "platform", [.choice(["ios", "macos"], aliases: ["mac": "macos", "ipados": "ios"])], group: .environment,
        summary: "Use the metrics of iOS or macOS",
        help: "On macOS, text styles, spacing and Divider are modelled; controls are estimates.",
        examples: ["platform macos"]
    ) { session, arguments, report in
        try session.changeEnvironment(arguments, &report) {
            $0.traits.platform = arguments[0].text == "macos" ? .macOS : .iOS
        }
    }

    private static let locale: Command<Session> = Command(
        "locale", [.word("CODE").suggesting { ["en", Traits.pseudoLocale] + $0.project.locales }], group: .environment,
        summary: "Show the app's translations, or lengthened text",
        help: "`locale pseudo` lengthens every text as a translation would.", examples: ["locale de", "locale pseudo"]
    ) { session, arguments, report in
        let known: [String] = (["en", Traits.pseudoLocale] + session.project.locales).distinct
        let code: String = try session.locale(named: arguments[0])
        let language: Substring = code.prefix(while: \.isLetter)
        let isTranslated: Bool = known.contains { $0.prefix(while: \.isLetter) == language }
        let reason: Markup =
            isTranslated
            ? "no text on show differs in \(code)."
            : "the source has no strings for \(code). Try \(typed: "locale pseudo")."
        try session.changeEnvironment(arguments, &report, reason: { _ in reason }) { $0.traits.locale = code }
    }

    private static let env: Command<Session> = Command("env", group: .environment, summary: "Show the environment") {
        session, _, report in
        let environment: Environment = session.environment
        let (traits, insets): (Traits, Insets) = (environment.traits, environment.safeArea)
        let classNote: String =
            environment.pinnedSizeClass != nil ? " (pinned)" : environment.hasEstimatedSizeClass ? " (estimated)" : ""
        let device: String =
            environment.device.map { environment.split == nil ? $0.name + ", resized" : environment.placeName }
            ?? "none"
        let sides =
            insets.leading == insets.trailing
            ? "sides \(insets.leading.points)" : "left \(insets.leading.points), right \(insets.trailing.points)"
        var rows: [(String, String)] = [
            ("device", device),
            ("window", "\(environment.size.wording) at scale \(traits.scale.points)"),
            ("safe area", "top \(insets.top.points), bottom \(insets.bottom.points), \(sides)"),
            (
                "sizeclass",
                "\(environment.horizontalSizeClass) width, \(environment.verticalSizeClass) height" + classNote
            ),
            ("type", [traits.typeSize.shortName, traits.typeSize.rawValue].distinct.joined(separator: ", ")),
            ("direction", traits.directionName),
            ("locale", traits.locale),
            ("motion", traits.motionName),
            ("platform", traits.platform.rawValue),
            ("keyboard", environment.showsKeyboard ? "on, \(environment.window.keyboardHeight.points) tall" : "off"),
        ]
        if traits.colorScheme == .dark { rows.append(("appearance", traits.colorScheme.rawValue)) }
        if let limits = try session.windowLimits() {
            rows.append(("limits", "\(limits.minimum.wording) to \(limits.maximum.wording)"))
        }
        report.blocks.append(.table(rows.map { [Markup($0.0, .faint), Markup($0.1)] }))
    }
}

extension Session {
    /// One of the app's languages, in any spelling, or else any well-formed code.
    func locale(named word: Word) throws(CommandError) -> String {
        let known: [String] = (["en", Traits.pseudoLocale] + project.locales).distinct
        let code: String = known.first { $0.folded == word.text.folded } ?? word.text
        let language: Substring = code.prefix(while: \.isLetter)
        let isWellFormed: Bool =
            code.count <= 20 && code.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "-_".contains($0)) }
        guard known.contains(code) || (isWellFormed && (2...3).contains(language.count)) else {
            throw word.unknown(
                "locale", among: known, otherwise: "Give a code such as `de` or `pt-BR`, or `pseudo`.")
        }
        return code
    }
}
