// A cell's button shows the template beside it.
const dialog = document.querySelector("dialog");
let pressedOutside = false;

function isOnBackdrop({ target, clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

// The text stays selected, so that it can be copied by hand where the browser refuses.
async function copy(button) {
  const command = button.previousElementSibling;
  getSelection().selectAllChildren(command);
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected";
  }
  setTimeout(() => { button.textContent = "Copy"; }, 2000);
}

// A drag that selects text and ends outside is a click on the dialog too, so the press counts.
document.addEventListener("pointerdown", (event) => { pressedOutside = isOnBackdrop(event); });

document.addEventListener("click", (event) => {
  const template = event.target.closest("td")?.querySelector("template");
  if (template) {
    dialog.querySelector("div").replaceChildren(template.content.cloneNode(true));
    dialog.showModal();
    dialog.scrollTop = 0;
  } else if (event.target.matches(".copy")) {
    copy(event.target);
  } else if (pressedOutside && isOnBackdrop(event)) {
    dialog.close();
  }
});
