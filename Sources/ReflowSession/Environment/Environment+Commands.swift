import ReflowLayout
import ReflowViews

extension Environment {
    /// The commands that lead here from a fresh start.
    package var commands: [String] {
        var reached = Environment()
        var lines: [String] = []
        if device != reached.device { lines.append(deviceCommand) }
        reached.use(device)
        if isLandscape {
            reached.rotate()
            lines.append("rotate")
        }
        if let split, split != .full {
            lines.append("split " + split.rawValue)
        } else {
            if size.width != reached.size.width { lines.append("width " + size.width.literal()) }
            if size.height != reached.size.height { lines.append("height " + size.height.literal()) }
        }
        return lines + safeAreaCommands + zip(settings, reached.settings).filter { $0 != $1 }.map(\.0)
    }

    /// The commands that lead here from any environment.
    var everyCommand: [String] {
        let place: [String] = [deviceCommand] + (isLandscape ? ["rotate"] : [])
        return place + ["width " + size.width.literal(), "height " + size.height.literal()] + safeAreaCommands
            + settings
    }

    var deviceCommand: String { "device " + CommandText.quoted(device?.name ?? "none") }

    private var safeAreaCommands: [String] { pinnedSafeArea.map { [$0.command] } ?? [] }

    private var settings: [String] {
        [
            "scale " + traits.scale.literal(),
            traits.typeSize.command,
            "sizeclass " + (pinnedSizeClass?.rawValue ?? "auto"),
            "direction " + traits.directionName,
            "motion " + traits.motionName,
            "platform " + (traits.platform == .macOS ? "macos" : "ios"),
            "locale " + traits.locale,
            "appearance " + traits.colorScheme.rawValue,
            "keyboard " + (showsKeyboard ? "on" : "off"),
        ]
    }
}
