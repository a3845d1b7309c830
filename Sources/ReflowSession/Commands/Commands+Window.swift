import ReflowLayout
import ReflowViews

extension Commands {
    static let window: [Command<Session>] = [
        resize(.horizontal, example: "200"), resize(.vertical, example: "400"), scale, device, devices, rotate, split,
        keyboard, safeArea,
    ]

    private static func resize(_ axis: Axis, example: String) -> Command<Session> {
        Command(
            axis.lengthName, [.number("N", in: Environment.lengths)], group: .window,
            summary: "Set the window's \(axis.lengthName), in points",
            help: "The safe area stays. Size classes follow the window unless `sizeclass` pins them.",
            examples: ["\(axis.lengthName) \(example)"]
        ) { session, arguments, report in
            try session.changeEnvironment(arguments, &report) { $0.size[axis] = arguments[0].number }
        }
    }

    private static let scale: Command<Session> = Command(
        "scale", [.number("N", in: 1...8)], group: .window, summary: "Set the pixels in a point",
        help: "Text sizes are rounded up to whole pixels.", examples: ["scale 2"]
    ) { session, arguments, report in
        try session.changeEnvironment(
            arguments, &report, reason: { _ in "no size here is rounded to pixels differently." }
        ) {
            $0.traits.scale = arguments[0].number
        }
    }

    private static let device: Command<Session> = Command(
        "device", [.text("NAME").suggesting { _ in Device.all.map(\.name) + ["none"] }], group: .window,
        summary: "Take a device's size, scale, safe area and size classes",
        help:
            "A device starts upright unless `landscape` follows its name. `device none` is a bare window with no safe area.",
        examples: ["device iPad mini", "device se landscape", "device none"]
    ) { session, arguments, report in
        var name: Word = arguments[0]
        let isLandscape: Bool = name.text.folded.hasSuffix("landscape")
        for suffix in ["landscape", "portrait"] where name.text.lowercased().hasSuffix(suffix) {
            name.text = name.text.dropLast(suffix.count).trimmed
        }
        let device: Device? = name.text.folded == "none" ? nil : try Device.named(name)
        try session.changeEnvironment(arguments, &report) { $0.use(device, isLandscape: isLandscape && device != nil) }
    }

    private static let devices: Command<Session> = Command(
        "devices", [.flag("--all")], group: .window, summary: "List the devices",
        help: "It lists one model for each common screen. `--all` lists every iPhone and iPad that runs iOS 26."
    ) { session, arguments, report in
        let listed = Device.all.filter {
            arguments.has("--all") || Device.common.contains($0) || $0 == session.environment.device
        }
        let heading: [Markup] = ["", "", "size", "scale", "landscape", "split 1/3, 1/2, 2/3"].map { Markup($0, .faint) }
        let rows: [[Markup]] = listed.map { device in
            let splits: [Double] = device.splitWidths.map { [$0.third, $0.half, $0.twoThirds] } ?? []
            return [
                Markup(device == session.environment.device ? "▸" : "", .accent), Markup(device.name, .name),
                Markup(device.size.wording), Markup(device.scale.points + "×"),
                Markup(device.isRegularInLandscape ? "regular" : "compact"),
                Markup(splits.map(\.points).joined(separator: ", ")),
            ]
        }
        report.blocks.append(.table([heading] + rows))
        let records: [Datum] = Device.all.map {
            .record([
                "name": .text($0.name), "width": .number($0.size.width), "height": .number($0.size.height),
                "scale": .number($0.scale),
            ])
        }
        report.data.append(("devices", .list(records)))
    }

    private static let rotate: Command<Session> = Command(
        "rotate", [.choice(["portrait", "landscape"]).optional], group: .window,
        summary: "Turn between portrait and landscape"
    ) { session, arguments, report in
        try session.changeEnvironment(arguments, &report) { environment in
            let isLandscape =
                environment.device == nil ? environment.size.width > environment.size.height : environment.isLandscape
            if arguments[0].text != (isLandscape ? "landscape" : "portrait") { environment.rotate() }
        }
    }

    private static let splitAliases: [String: String] = [
        "third": "1/3", "narrow": "1/3", "half": "1/2", "twothirds": "2/3", "wide": "2/3", "off": "full",
        "none": "full",
    ]

    private static let split: Command<Session> = Command(
        "split", [.choice(Split.allCases.map(\.rawValue), aliases: splitAliases)], group: .window,
        summary: "Take a Split View or Slide Over width on an iPad",
        help: "An upright iPad has only a narrow side, `1/3`, and a wide one, `2/3`.", examples: ["split 1/3"]
    ) { session, arguments, report in
        let environment: Environment = session.environment
        guard let device = environment.device, device.isPad else {
            throw CommandError("only an iPad splits its screen. Try `device iPad mini` first.")
        }
        guard let size = Split(rawValue: arguments[0].text)?.size(on: device, isLandscape: environment.isLandscape)
        else {
            throw arguments[0].error("an upright iPad has no halves. `rotate` first.")
        }
        try session.changeEnvironment(arguments, &report) { $0.size = size }
    }

    private static let keyboard: Command<Session> = Command(
        "keyboard", [.onOrOff], group: .window, summary: "Raise or lower the keyboard",
        help:
            "The keyboard takes the bottom of the safe area. Its height is recorded for three devices; the others take the nearest.",
        examples: ["keyboard on"]
    ) { session, arguments, report in
        try session.changeEnvironment(
            arguments, &report, reason: { _ in "the content ignores the keyboard, or scrolls under it." }
        ) {
            $0.showsKeyboard = arguments[0].text == "on"
        }
    }

    private static let safeArea: Command<Session> = Command(
        "safearea", [.text("INSETS").suggesting { _ in ["auto", "none", "top", "left", "bottom", "right"] }],
        group: .window,
        summary: "Set the safe area's insets by hand",
        help:
            "Give four lengths, for the top, left, bottom and right, or name the edges to change. They hold until `safearea auto` or the next `device`.",
        examples: ["safearea 59 0 34 0", "safearea top 20", "safearea none"]
    ) { session, arguments, report in
        try session.changeEnvironment(
            arguments, &report, reason: { _ in "the content ignores that part of the safe area." }
        ) {
            $0.pinnedSafeArea = try Insets(arguments[0], changing: $0.safeArea)
        }
    }
}
