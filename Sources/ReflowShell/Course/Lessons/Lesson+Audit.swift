extension Lesson {
    static let audit: Lesson = Lesson(
        name: "audit",
        text: #"""
            # Find what breaks on other people's phones
            #
            # A screen is written on one device, in one type size. It is used on hundreds.
            swift
            HStack {
                Text("Platform 9").frame(width: 180, height: 66).border(.red)
                Text("14:20").frame(width: 180, height: 66).border(.blue)
            }
            end
            ask "This fits an iPhone 17, which is 402 wide. What breaks elsewhere?"
            # Each finding names its line, and the commands that show it.
            answer "both|truncation and overflow" not "overflow|only overflow" "cut text|truncation|text" nothing
            audit
            # Go where a finding says, and ask why.
            device "iPhone SE Zoomed"
            why HStack
            ask "Let the red frame give way. How wide is it in this window of 320?"
            # The blue takes its 180, and the gap 8. Then run `audit` again.
            answer 132
            tweak Platform .frame(maxWidth: 180, minHeight: 66)
            expect width Platform 132

            exercise
            # This ticket has three faults, and none shows on this phone. Find them with
            # `audit`, and mend them without changing a word or a font.
            swift
            struct ContentView: View {
                var body: some View {
                    VStack(alignment: .leading) {
                        Text("Night train to Vienna").font(.headline).lineLimit(1)
                        Text("Coach 12, berth 45").frame(height: 24)
                        Color.teal.frame(width: 360, height: 66)
                    }
                    .padding(16)
                }
            }
            end
            check "Nothing sticks out of a small phone"
            across width 320 375 402
            expect no overflow
            expect painted teal width >= 280
            check "Every word can be read in large type"
            across type ax3 ax5 large
            across width 402 320
            match order
            expect no overflow
            expect no overlap
            hint "`audit` lists each fault with its line. `fix` proposes edits, and proves them."
            hint "A limit on lines, a fixed height and a fixed width: let each give way."
            solution
            # Around text a length is best a minimum, and across a phone a maximum.
            swift
            struct ContentView: View {
                var body: some View {
                    VStack(alignment: .leading) {
                        Text("Night train to Vienna").font(.headline)
                        Text("Coach 12, berth 45").frame(minHeight: 24)
                        Color.teal.frame(maxWidth: 360).frame(height: 66)
                    }
                    .padding(16)
                }
            }
            end

            pass "The frames are simply gone"
            replace ".frame(minHeight: 24)" ""
            replace ".frame(maxWidth: 360)" ""
            pass "It scrolls, too"
            replace "VStack(" "ScrollView { VStack("
            replace ".padding(16)" ".padding(16) }"
            fail "The type size is capped"
            replace ".padding(16)" ".padding(16).dynamicTypeSize(.large)"
            fail "The band is a stub"
            replace "maxWidth: 360" "width: 100"
            fail "The title is still on one line"
            replace ".headline)" ".headline).lineLimit(1)"

            """#)
}
