import ReflowLayout
import ReflowSession
import ReflowShell

/// Completion of reflow's own arguments in bash and zsh. Whatever they do not list falls back to file names.
enum Completions {
    /// The words that can follow a word.
    private static var followers: [(word: String, choices: [String])] {
        [
            (Option.scene.name, Gallery.scenes.map(\.name)),
            (Option.type.name, TypeSize.allCases.map(\.shortName)),
            (Option.device.name, Device.all.map { hyphenated($0.name) }),
            (Option.kind.name, Finding.Kind.allCases.map(\.rawValue)),
            (Option.format.name, Audit.Format.allCases.map(\.rawValue)),
            (Mode.learn.rawValue, Course.lessons.map(\.name)),
            (Mode.generate.rawValue, GeneratedFile.allCases.map(\.rawValue)),
        ]
    }

    /// A spelling that needs no quotes.
    private static func hyphenated(_ name: String) -> String {
        name.lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: "-")
    }

    private static var modeNames: String { Mode.named.map(\.rawValue).joined(separator: " ") }

    /// The `case` arms that set `options` by the mode, and `choices` by the word before the cursor.
    private static func cases(mode: String, previous: String) -> [String] {
        let options: [String] = (Mode.named + [.shell]).map { mode in
            let names: String = Option.all.filter { $0.applies(to: mode) }.map(\.name).joined(separator: " ")
            return "        \(mode == .shell ? "*" : mode.rawValue)) options='\(names)' ;;"
        }
        let choices: [String] = followers.map {
            "        \($0.word)) choices='\($0.choices.joined(separator: " "))' ;;"
        }
        return ["    local options choice choices=''", "    case \(mode) in"] + options + [
            "    esac", "    case \(previous) in",
        ] + choices + ["    esac"]
    }

    static var bash: [String] {
        ["# shellcheck shell=bash", "_reflow() {"] + cases(mode: "${COMP_WORDS[1]}", previous: "$3") + [
            "    if [[ $2 == -* ]]; then choices=$options; fi",
            "    if [[ -z $choices && $COMP_CWORD == 1 && -n $2 && -z $(compgen -f -- \"$2\") ]]; then choices='\(modeNames)'; fi",
            "    COMPREPLY=()",
            "    while IFS= read -r choice; do COMPREPLY+=(\"$choice\"); done < <(compgen -W \"$choices\" -- \"$2\")",
            "}",
            "complete -o default -F _reflow reflow",
        ]
    }

    static var zsh: [String] {
        ["#compdef reflow", "_reflow() {"] + cases(mode: "${words[2]}", previous: "${words[CURRENT-1]}") + [
            "    if [[ $PREFIX == -* ]]; then choices=$options; fi",
            "    if [[ -n $choices ]] && compadd -- ${=choices}; then return; fi",
            "    if (( CURRENT == 2 )); then compadd -- \(modeNames); fi",
            "    _files",
            "}",
            "_reflow \"$@\"",
        ]
    }
}
