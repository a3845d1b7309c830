extension Lesson {
    static let alignment: Lesson = Lesson(
        name: "alignment",
        text: #"""
            # A stack lines its children up on a guide
            #
            # Every view has guides such as `.top`, `.leading` and `.firstTextBaseline`. A
            # stack moves its children until the guide that it was given is on one line.
            swift
            VStack(alignment: .leading) {
                Color.red.frame(width: 160, height: 66).id("red")
                Color.blue.frame(width: 100, height: 66).id("blue")
            }
            .frame(width: 300, alignment: .leading).border(.gray)
            end
            ask "Give the stack `alignment: .trailing`. How far does the blue move?"
            # It lines up with the red. The stack is only 160 wide: the frame places that.
            answer 60
            tweak VStack alignment: .trailing
            expect blue aligned right with red
            expect x blue 111
            ask "Now say that the blue's trailing guide is at 0. Which way does it move?"
            # The guides stay on one line, so moving a guide left moves its view right.
            answer right not left "not at all|neither|stays"
            tweak blue .alignmentGuide(.trailing) { _ in 0 }
            expect blue right of red

            exercise
            # The price should stand on one line, as it would in print, at any type size.
            # And the caption should start where the price does.
            swift
            struct ContentView: View {
                var body: some View {
                    VStack {
                        HStack {
                            Text("49").font(.system(size: 96))
                            Text("euros")
                        }
                        Text("a night")
                    }
                }
            }
            end
            check "The caption starts under the number"
            across type large ax3
            expect "a night" aligned left with 49
            check "The number and its unit share a baseline"
            across type large xs ax3
            expect euros aligned baseline with 49
            match order
            hint "Each stack takes an `alignment`, for the axis across it."
            hint "`.bottom` lines up the frames, which reach below the letters. Try `.firstTextBaseline`."
            solution
            # A baseline is a guide like any other, and it follows the type size.
            swift
            struct ContentView: View {
                var body: some View {
                    VStack(alignment: .leading) {
                        HStack(alignment: .firstTextBaseline) {
                            Text("49").font(.system(size: 96))
                            Text("euros")
                        }
                        Text("a night")
                    }
                }
            }
            end

            pass "It takes the last baseline, with other gaps"
            replace "(alignment: .firstTextBaseline)" "(alignment: .lastTextBaseline, spacing: 2)"
            fail "It lines up the bottoms"
            replace firstTextBaseline bottom
            fail "The unit is nudged by a number"
            replace firstTextBaseline bottom
            replace '"euros")' '"euros").padding(.bottom, 19)'

            """#)
}
