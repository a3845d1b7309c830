import Foundation
import Testing

@testable import TestSupport

struct InstallTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace()
    }

    @Test func installsUnderAPrefixWithASpaceInIt() throws {
        let outcome: Workspace.Outcome = try workspace.bash(
            """
            "$1/Scripts/install.sh" --prefix 'my tools' --binary "$0" >&2 && cd 'my tools' &&
                ls share/man/man1/reflow.1 share/zsh/site-functions/_reflow share/bash-completion/completions/reflow >&2 &&
                bin/reflow -c 'print 6 * 7'
            """)
        #expect(outcome.output == "42\n", "\(outcome.errors)")
    }

    @Test(.enabled(if: Workspace.hasProgram("git"), "git is not installed"))
    func installsFromAGitURL() throws {
        let outcome: Workspace.Outcome = try workspace.bash(
            """
            git init -q origin && cp -R "$1/Scripts" origin && cp origin/Scripts/install.sh . && git -C origin add . &&
                git -C origin -c user.name=test -c user.email=test@localhost commit -qm Scripts &&
                ./install.sh --binary "$0" "file://$PWD/origin" >&2 && .local/bin/reflow -c 'print 6 * 7'
            """)
        #expect(outcome.output == "42\n", "\(outcome.errors)")
    }

    @Test(.enabled(if: Workspace.hasProgram("ldd"), "only Linux needs libraries beside the executable"))
    func theTarballNeedsNothingButTheSystemsRuntime() throws {
        let outcome: Workspace.Outcome = try workspace.bash(
            """
            tar -xzf "$("$1/Scripts/package.sh" --output out --binary "$0")" && mv reflow-* unpacked &&
                env -i unpacked/bin/reflow run unpacked/share/reflow/receipt.reflow >&2 &&
                { ! command -v rsvg-convert || env -i unpacked/bin/reflow -c 'export a.png'; } >&2 && ldd unpacked/lib/reflow/reflow
            """)
        #expect(outcome.status == 0, "\(outcome.errors)")
        let outside: [Substring] = outcome.output.split(separator: "\n").filter {
            $0.contains("=>") && !$0.contains("/unpacked/")
        }
        #expect(outcome.output.contains("libedit"))
        #expect(outside.filter { !$0.contains(/lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so/) } == [])
    }

    @Test func bashCompletesOptionsAndTheirValues() throws {
        let outcome: Workspace.Outcome = try workspace.bash(
            """
            eval "$("$0" generate bash)"
            try() { COMP_WORDS=(reflow "$@"); COMP_CWORD=$#; _reflow reflow "${COMP_WORDS[$#]}" "${COMP_WORDS[$#-1]}"; echo "${COMPREPLY[*]}"; }
            try aud; try run --up; try --scene wel; try learn sta
            """)
        #expect(outcome.output == "audit\n--update\nwelcome\nstacks\n")
    }

    @Test(.enabled(if: Workspace.hasProgram("zsh"), "zsh is not installed"))
    func zshCompletesOptionsAndTheirValues() throws {
        try workspace.write(try workspace.reflow("generate", "zsh").output, to: "_reflow")
        let line: String = "compadd() { print -- $@ }; words=(reflow --format ''); CURRENT=3; source ./_reflow"
        #expect(try workspace.run(["zsh", "-c", line]).output == "-- text github sarif html\n")
    }

    @Test(.enabled(if: Workspace.hasProgram("groff"), "groff is not installed"))
    func theManPageIsSetWithoutWarnings() throws {
        let outcome: Workspace.Outcome = try workspace.bash("\"$0\" generate man | groff -man -Tutf8 -ww -P-cbou")
        #expect(outcome.errors == "")
        #expect(outcome.output.contains("sweep") && outcome.output.contains("--update"))
    }
}
