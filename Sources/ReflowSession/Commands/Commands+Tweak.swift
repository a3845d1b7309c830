extension Commands {
    static let tweak: Command<Session> = Command(
        "tweak",
        [
            .code("VIEW .MODIFIER(…)").optional.suggesting { $0.shown?.suggestedNames ?? [] }, .flag("--brief"),
            .flag("--write"),
        ],
        group: .source, summary: "Try a modifier on a view without editing the file",
        help: """
            It adds the modifier, or replaces the one of that name, and says what moved, breakpoints included \
            unless --brief comes first. `undo` takes it back, and `save` replays it. `.padding[2]` is the second \
            of that name.
              tweak VIEW add .padding(4) [before|after .border]
              tweak VIEW remove .padding
              tweak VIEW move .padding before|after .border
              tweak VIEW [.frame] width: 120  (one argument, by label or position)
              tweak VIEW  (lists its modifiers)
              tweak  (shows all tweaks as a diff)
              tweak --write  (writes them to the files)
            """, examples: ["tweak Photos .padding(8)", "tweak HStack spacing: 24"]
    ) { session, arguments, report in
        if arguments.has("--write") {
            if let extra = arguments.optional(0) { throw extra.error("--write stands alone. Make the tweak first.") }
            return try session.writeTweaks(&report)
        }
        guard let text = arguments.optional(0) else {
            for edit in session.tweaks { report.blocks += [.paragraph(Markup(edit.file, .place))] + edit.diffBlocks }
            if session.tweaks.isEmpty {
                report.say("There are no tweaks. \(typed: "help tweak") shows how to make one.")
            }
            return report.data.append(("diff", .text(session.tweaks.map(\.diff).joined())))
        }
        let shown = try session.requireShown()
        let request = try TweakRequest(text) {
            (shown.view(calledExactly: $0) ?? shown.view(formerlyCalled: $0)) != nil
        }
        try session.tweak(request, savedAs: [arguments.command], isBrief: arguments.has("--brief"), &report)
    }
}
