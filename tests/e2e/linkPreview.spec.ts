import { expect, test } from "@playwright/test";

test("a chat app gets a preview whose picture has a whole address", async ({
  request,
  baseURL,
}) => {
  const headers = { "User-Agent": "facebookexternalhit/1.1", "X-Forwarded-Host": '"><script>' };
  for (const link of ["/", "/deal/617", "/league/abc"]) {
    const html = await (await request.get(link, { headers })).text();
    expect(html).toContain(`<meta property="og:image" content="${baseURL}/preview.png">`);
  }
  const picture = await request.get("/preview.png", { headers });
  expect(picture.headers()["content-type"]).toBe("image/png");
  expect(await (await request.get("/")).text()).toContain('property="og:image"');
});
