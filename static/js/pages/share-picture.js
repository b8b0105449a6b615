// Hands the result picture to the phone's share sheet, where there is one.

const button = document.getElementById("send-picture");

// The picture is fetched first, because a share must begin within the tap.
async function prepare() {
  const response = await fetch(document.getElementById("picture").src);
  const files = [new File([await response.blob()], "blackjack.png", { type: "image/png" })];
  button.hidden = !(response.ok && navigator.canShare({ files }));
  button.addEventListener("click", () => {
    navigator.share({ files }).catch(() => {}); // Closing the sheet is no error.
  });
}

if (button && navigator.canShare) prepare();
